//! Playing and painting allocate nothing, unless a scene starts.
//! This file has one test, as the allocator sees them all.

#[allow(dead_code)]
#[path = "integration/support.rs"]
mod support;

use immigration_picture::{Painter, Playback};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

#[test]
fn steps_frames_immigrants_and_new_rounds_allocate_nothing() {
    for settings in [
        "",
        "colors=8",
        "rule=HighLife cell-size=3",
        "look=glow camera=follow",
        "look=drops colors=8",
    ] {
        let mut saver = support::saver(240, 160, &format!("round-limit=900 {settings}"));
        saver.picture_mut().set_playback(Playback::Painted);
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
