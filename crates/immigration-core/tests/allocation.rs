//! Playing and painting allocate nothing. This file has one test, as the allocator sees them all.
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/savers.rs"]
mod savers;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

#[test]
fn steps_frames_immigrants_and_new_rounds_allocate_nothing() {
    for settings in
        ["round-limit=900", "round-limit=900 colors=8", "round-limit=900 rule=HighLife cell-size=3"]
    {
        let mut saver = savers::saver(400, 300, settings);
        saver.paint(|_| {});
        let region = Region::new(ALLOCATOR);
        let mut rounds = 0;
        for _ in 0..3000 {
            rounds += saver.tick(70.0, |_| false).iter().count();
            saver.paint(|_| {});
        }
        assert_eq!((region.change().allocations, region.change().reallocations), (0, 0));
        assert!(rounds >= 2);
    }
}
