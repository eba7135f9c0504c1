//! The choice between the painter and the shader.

use immigration_core::{Board, Size};
use immigration_picture::Renderer::{self, AnyShader, HardwareShader, Painter};
use immigration_picture::RendererChoice::{self, Auto, Cpu, Gpu};
use immigration_picture::ShaderState::{self, Closed, Failed, Open};
use immigration_picture::{Pace, Picture, Playback, RendererChooser};

const LARGE: usize = 600_000;

/// The pace of a shader whose pictures have come at some interval.
fn pace(interval_ms: f64) -> Pace {
    let board = Board::new(Size::clamped(8, 8));
    let mut picture = Picture::new(board.size());
    picture.set_playback(Playback::Shaded);
    for _ in 0..100 {
        picture.keep_moving();
        picture.pass_time(interval_ms);
        picture.update(&board, LARGE);
    }
    picture.pace().clone()
}

/// What a large picture that moves smoothly is given.
fn choose(
    chooser: &mut RendererChooser,
    choice: RendererChoice,
    shader: ShaderState,
    now_ms: f64,
) -> Renderer {
    chooser.choose(choice, shader, &pace(17.0), LARGE, true, now_ms)
}

#[test]
fn left_to_choose_it_takes_a_real_gpu_only_for_a_large_picture_that_moves() {
    for (shader, pixels, is_moving, renderer) in [
        (Closed, LARGE, true, HardwareShader),
        (Closed, LARGE - 1, true, Painter),
        (Closed, LARGE, false, Painter),
        (Open, LARGE, false, HardwareShader),
        (Open, LARGE - 1, true, Painter),
    ] {
        let mut chooser = RendererChooser::default();
        choose(&mut chooser, Auto, Closed, 0.0);
        let chosen = chooser.choose(Auto, shader, &pace(17.0), pixels, is_moving, 0.0);
        assert_eq!(chosen, renderer, "{shader:?} {pixels} {is_moving}");
    }
}

#[test]
fn a_renderer_that_is_asked_for_by_name_draws_any_picture() {
    let mut chooser = RendererChooser::default();
    assert_eq!(chooser.choose(Gpu, Closed, &pace(17.0), 1, false, 0.0), AnyShader);
    assert_eq!(choose(&mut chooser, Cpu, Open, 0.0), Painter);
}

#[test]
fn each_failure_makes_the_wait_for_a_gpu_four_times_as_long() {
    for (choice, shader) in [(Auto, HardwareShader), (Gpu, AnyShader)] {
        let (mut chooser, mut now_ms) = (RendererChooser::default(), 5.0);
        assert_eq!(choose(&mut chooser, choice, Closed, now_ms), shader);
        for wait_ms in [20_000.0, 80_000.0, 320_000.0] {
            assert_eq!(choose(&mut chooser, choice, Failed, now_ms), Painter);
            now_ms += wait_ms;
            assert_eq!(choose(&mut chooser, choice, Closed, now_ms - 1.0), Painter);
            assert_eq!(choose(&mut chooser, choice, Closed, now_ms), shader);
        }
    }
}

#[test]
fn a_slow_gpu_is_given_up_for_a_while_unless_it_was_asked_for_by_name() {
    for (choice, while_slow, later) in
        [(Auto, Painter, HardwareShader), (Gpu, AnyShader, AnyShader)]
    {
        let mut chooser = RendererChooser::default();
        choose(&mut chooser, choice, Closed, 0.0);
        assert_eq!(chooser.choose(choice, Open, &pace(60.0), LARGE, true, 0.0), while_slow);
        assert_eq!(choose(&mut chooser, choice, Closed, 19_999.0), while_slow);
        // Slow pictures with no shader open are the painter's, and say nothing of the GPU.
        assert_eq!(chooser.choose(choice, Closed, &pace(60.0), LARGE, true, 20_000.0), later);
    }
}

#[test]
fn a_new_choice_ends_the_wait() {
    let mut chooser = RendererChooser::default();
    choose(&mut chooser, Auto, Closed, 0.0);
    assert_eq!(choose(&mut chooser, Auto, Failed, 0.0), Painter);
    assert_eq!(choose(&mut chooser, Gpu, Closed, 1.0), AnyShader);
}
