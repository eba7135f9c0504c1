//! The controls of a dialog, by their numbers in `windows/immigration.rc`.

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::Controls::{CheckDlgButton, IsDlgButtonChecked};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CB_ADDSTRING, EndDialog, LB_ADDSTRING, LB_GETSEL, LB_SETSEL, MB_ICONWARNING, MessageBoxW,
    SendDlgItemMessageW, SetDlgItemTextW, WM_GETTEXT, WM_GETTEXTLENGTH,
};

/// Windows checks a handle, so a call on a dialog that has closed only fails.
#[derive(Clone, Copy)]
pub struct Dialog(pub HWND);

impl Dialog {
    pub fn text(self, control: i32) -> String {
        // SAFETY: The second message is given the length of the room that it writes to.
        unsafe {
            let mut text =
                vec![0; 1 + SendDlgItemMessageW(self.0, control, WM_GETTEXTLENGTH, 0, 0) as usize];
            let length = SendDlgItemMessageW(
                self.0,
                control,
                WM_GETTEXT,
                text.len(),
                text.as_mut_ptr() as isize,
            );
            String::from_utf16_lossy(&text[..length as usize])
        }
    }

    pub fn set_text(self, control: i32, text: &str) {
        // SAFETY: The text ends in a zero, and outlives the call.
        unsafe { SetDlgItemTextW(self.0, control, wide(text).as_ptr()) };
    }

    pub fn is_ticked(self, control: i32) -> bool {
        // SAFETY: It takes no pointer.
        unsafe { IsDlgButtonChecked(self.0, control) != 0 }
    }

    pub fn set_ticked(self, control: i32, is_ticked: bool) {
        // SAFETY: It takes no pointer.
        unsafe { CheckDlgButton(self.0, control, is_ticked.into()) };
    }

    pub fn add_to_list(self, control: i32, text: &str) {
        // SAFETY: The text ends in a zero, and outlives the call.
        unsafe {
            SendDlgItemMessageW(self.0, control, LB_ADDSTRING, 0, wide(text).as_ptr() as isize)
        };
    }

    pub fn add_to_menu(self, control: i32, text: &str) {
        // SAFETY: The text ends in a zero, and outlives the call.
        unsafe {
            SendDlgItemMessageW(self.0, control, CB_ADDSTRING, 0, wide(text).as_ptr() as isize)
        };
    }

    pub fn is_selected(self, list: i32, index: usize) -> bool {
        // SAFETY: This message takes no pointer.
        unsafe { SendDlgItemMessageW(self.0, list, LB_GETSEL, index, 0) > 0 }
    }

    pub fn set_selected(self, list: i32, index: usize, is_selected: bool) {
        // SAFETY: This message takes no pointer.
        unsafe { SendDlgItemMessageW(self.0, list, LB_SETSEL, is_selected.into(), index as isize) };
    }

    pub fn warn(self, message: &str) {
        // SAFETY: Both texts end in a zero, and outlive the call.
        unsafe {
            MessageBoxW(
                self.0,
                wide(message).as_ptr(),
                wide("Immigration").as_ptr(),
                MB_ICONWARNING,
            )
        };
    }

    pub fn close(self) {
        // SAFETY: It takes no pointer.
        unsafe { EndDialog(self.0, 1) };
    }
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
