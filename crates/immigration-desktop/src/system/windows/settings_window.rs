//! The window that `/c` opens. `windows/immigration.rc` lays it out.

use super::dialog::Dialog;
use super::host_window::handle_of;
use crate::choices::{APART, Choices, MONITORS};
use crate::settings_file;
use anyhow::{Result, anyhow, ensure};
use immigration_picture::PALETTES;
use immigration_saver::{SCENES, Scene, Setting};
use std::cell::RefCell;
use windows_sys::Win32::Foundation::{HWND, LPARAM, WPARAM};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DialogBoxParamW, EN_CHANGE, IDCANCEL, IDOK, WM_COMMAND, WM_INITDIALOG,
};

const DIALOG: usize = 100;
const SCENE_LIST: i32 = 101;
const PALETTE_MENU: i32 = 106;
const FIELDS: [(i32, Setting); 6] = [
    (102, Setting::Speed),
    (103, Setting::Density),
    (104, Setting::Colors),
    (105, Setting::CellSize),
    (PALETTE_MENU, Setting::Palette),
    (107, Setting::Text),
];
const APART_BOX: i32 = 108;
const LINK_FIELD: i32 = 109;
const STATUS_LINE: i32 = 110;

thread_local! {
    /// The stored choices, or a pasted link's over them. They include those that have no control.
    static CHOICES: RefCell<Choices> = RefCell::default();
}

pub fn open(owner: u32) -> Result<()> {
    // SAFETY: The dialog is a resource of this program's, named by its number, and `handle` has a dialog's signature.
    let outcome = unsafe {
        DialogBoxParamW(
            GetModuleHandleW(std::ptr::null()),
            DIALOG as *const u16,
            handle_of(owner),
            Some(handle),
            0,
        )
    };
    ensure!(outcome > 0, "the settings window cannot be opened");
    Ok(())
}

extern "system" fn handle(window: HWND, message: u32, detail: WPARAM, _: LPARAM) -> isize {
    let (dialog, control, notice) =
        (Dialog(window), i32::from(detail as u16), u32::from((detail >> 16) as u16));
    match (message, control) {
        (WM_INITDIALOG, _) => fill(dialog),
        (WM_COMMAND, LINK_FIELD) if notice == EN_CHANGE => take_link(dialog),
        (WM_COMMAND, IDOK) => match save(dialog) {
            Ok(()) => dialog.close(),
            Err(error) => dialog.warn(&format!("Nothing was saved: {error:#}.")),
        },
        (WM_COMMAND, IDCANCEL) => dialog.close(),
        _ => return 0,
    }
    1
}

fn fill(dialog: Dialog) {
    for Scene { name, about, .. } in SCENES {
        dialog.add_to_list(
            SCENE_LIST,
            &format!("{}{}: {about}", name[..1].to_uppercase(), &name[1..]),
        );
    }
    for name in
        [""].into_iter().chain(PALETTES.iter().map(|palette| palette.name)).chain(["shuffle"])
    {
        dialog.add_to_menu(PALETTE_MENU, name);
    }
    let stored = settings_file::read()
        .inspect_err(|error| dialog.set_text(STATUS_LINE, &format!("{error:#}.")));
    let stored = stored.unwrap_or_default();
    dialog.set_ticked(APART_BOX, stored.get(MONITORS) == APART);
    show(dialog, stored);
}

fn show(dialog: Dialog, choices: Choices) {
    let listed = scenes_of(&choices);
    for (index, scene) in SCENES.iter().enumerate() {
        dialog.set_selected(SCENE_LIST, index, listed.contains(&scene.name));
    }
    for (control, setting) in FIELDS {
        dialog.set_text(control, choices.get(setting.name()));
    }
    CHOICES.set(choices);
}

fn take_link(dialog: Dialog) {
    let status = match link_in(dialog) {
        Ok(Some(link)) => {
            show(dialog, CHOICES.take().under(link.for_keeping()));
            "These are now the link’s settings.".into()
        }
        Ok(None) => String::new(),
        Err(error) => format!("{error:#}."),
    };
    dialog.set_text(STATUS_LINE, &status);
}

fn link_in(dialog: Dialog) -> Result<Option<Choices>> {
    let link = dialog.text(LINK_FIELD);
    (!link.trim().is_empty()).then(|| Choices::of_link(&link)).transpose()
}

fn save(dialog: Dialog) -> Result<()> {
    // Neither a link that cannot be read nor a damaged file may be passed over in silence.
    link_in(dialog)?;
    settings_file::read()?;
    let (shown, mut changes) = (CHOICES.with_borrow(Choices::clone), Choices::default());
    for (control, setting) in FIELDS {
        let outcome = changes.set(setting.name(), &dialog.text(control));
        outcome.map_err(|error| anyhow!("{} {error}", setting.spec().label))?;
    }
    changes.set(MONITORS, if dialog.is_ticked(APART_BOX) { APART } else { "" })?;

    let selected =
        SCENES.iter().enumerate().filter(|(index, _)| dialog.is_selected(SCENE_LIST, *index));
    let selected: Vec<_> = selected.map(|(_, scene)| scene.name).collect();
    ensure!(!selected.is_empty(), "no scene is chosen");
    // A list that is as it was keeps its order, and `shuffle` goes on to include later scenes.
    let listed = scenes_of(&shown);
    if selected.len() != listed.len() || !selected.iter().all(|name| listed.contains(name)) {
        changes.set(Setting::Scene.name(), &selected.join(","))?;
    }
    settings_file::write(&shown.under(changes))
}

fn scenes_of(choices: &Choices) -> Vec<&'static str> {
    choices.saver().settings().scenes.scenes().iter().map(|scene| scene.name).collect()
}
