//! The flash guard. WCAG 2.3.1 allows at most a quarter of any 341x256 px area to flash more than
//! three times in a second.
//!
//! The guard paints a few pixels of each frame, its *probes*, and counts the *swings* of their
//! light. A frame that would go past the limit is never shown, whatever its cause. From then on the
//! viewer sees a *blend* of the last generations, until the exact picture has calmed down.

mod blend;
mod flash_guard;
mod light;
mod probes;
mod swings;

pub(crate) use flash_guard::FlashGuard;
