//! Playing and painting allocate nothing. This file has one test, as the allocator sees them all.

mod support;

use immigration_picture::Painter;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

#[test]
fn steps_frames_immigrants_and_new_rounds_allocate_nothing() {
    for settings in
        ["round-limit=900", "round-limit=900 colors=8", "round-limit=900 rule=HighLife cell-size=3"]
    {
        let mut saver = support::saver(400, 300, settings);
        let mut painter = Painter::default();
        support::paint(&mut saver, &mut painter);
        let region = Region::new(ALLOCATOR);
        let mut rounds = 0;
        for _ in 0..3000 {
            rounds += saver.tick(70.0, || false).iter().count();
            support::paint(&mut saver, &mut painter);
        }
        assert_eq!((region.change().allocations, region.change().reallocations), (0, 0));
        assert!(rounds >= 2);
    }
}
