//! A saver, with all that it needs from a shell: its words, the time, and a link's board.

use crate::choices::Choices;
use crate::fonts::Fonts;
use crate::labels::{Label, labels_of};
use crate::system;
use chrono::{Local, Timelike};
use immigration_picture::Screen;
use immigration_round::{Opening, Verdict};
use immigration_saver::{Clock, Purpose, Saver, Setting, time_of_day};
use std::time::{Duration, Instant};

/// A tick stops playing generations after this long, which leaves time to draw and to take input.
const STEPPING_BUDGET: Duration = Duration::from_millis(10);
/// A window may learn its size and scale only after its first pictures. A show this young starts again for them.
const SETTLING_MS: f64 = 1500.0;

pub struct Show {
    pub saver: Saver,
    screen: Screen,
    /// Whether the board's columns and rows came with a link, for its round alone.
    has_size_of_one_round: bool,
    /// What the saver's clock shows, if it has one.
    time: Option<String>,
    /// The count of the round, and whether it was in its finale, at the last tick.
    stage: (u32, bool),
    /// How long it has played.
    age_ms: f64,
    /// Its age when that last changed.
    stage_start_ms: f64,
    /// Those to lay over the picture.
    pub labels: Vec<Label>,
}

impl Show {
    pub fn new(choices: &Choices, screen: Screen, fonts: &mut Fonts) -> Self {
        let mut show = Self {
            saver: choices.saver(),
            screen,
            has_size_of_one_round: choices.has_size_of_one_round || choices.board.is_some(),
            time: None,
            stage: (0, false),
            age_ms: 0.0,
            stage_start_ms: 0.0,
            labels: Vec::new(),
        };
        show.fit(fonts);
        if let Some(board) = &choices.board {
            show.saver.load(board);
            show.saver.call_referee();
        }
        show
    }

    pub fn set_screen(&mut self, screen: Screen, choices: &Choices, fonts: &mut Fonts) {
        if std::mem::replace(&mut self.screen, screen) == screen {
            return;
        }
        if self.age_ms < SETTLING_MS {
            *self = Self { age_ms: self.age_ms, ..Self::new(choices, screen, fonts) };
        } else {
            self.fit(fonts);
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed_ms: f64, fonts: &mut Fonts) {
        let time = self.time_now();
        if time != self.time {
            self.saver.call_time();
            self.set_time(time, fonts);
        }
        let start = Instant::now();
        let verdict = self.saver.tick(elapsed_ms, || start.elapsed() > STEPPING_BUDGET);
        self.follow_verdict(verdict);

        let stage = (self.saver.round_count(), self.saver.is_in_finale());
        self.age_ms += Clock::counted(elapsed_ms);
        if std::mem::replace(&mut self.stage, stage) != stage {
            self.stage_start_ms = self.age_ms;
        }
        let labels = labels_of(&self.saver, self.age_ms - self.stage_start_ms);
        if labels != self.labels {
            self.saver.picture_mut().keep_moving();
            self.labels = labels;
        }
    }

    /// Plays one generation at once, as the tag's `advance` does.
    pub fn advance(&mut self) {
        let verdict = self.saver.advance();
        self.follow_verdict(verdict);
        self.saver.skip_fade();
    }

    /// How long it is until there is a generation to play or a picture to draw.
    pub fn sleep(&self) -> Duration {
        let ms = self.saver.picture().ms_to_next_frame().min(self.saver.ms_to_next_generation());
        Duration::from_secs_f64(ms.max(1.0) / 1000.0)
    }

    fn fit(&mut self, fonts: &mut Fonts) {
        let words = &self.saver.settings().text;
        if !words.is_empty() {
            self.saver.set_stencil(fonts.stencil(words, self.screen));
        }
        self.set_time(self.time_now(), fonts);
        self.saver.set_screen(self.screen);
    }

    fn set_time(&mut self, time: Option<String>, fonts: &mut Fonts) {
        self.saver.set_time(time.as_ref().and_then(|time| fonts.stencil(time, self.screen)));
        self.time = time;
    }

    fn time_now(&self) -> Option<String> {
        let settings = self.saver.settings();
        let has_clock = settings.opening == Some(Opening::Clock)
            || settings.scenes.scenes().iter().any(|scene| scene.purpose == Purpose::Clock);
        has_clock.then(|| {
            let now = Local::now();
            time_of_day(
                now.hour(),
                now.minute(),
                settings.has_twelve_hours.unwrap_or_else(system::has_twelve_hours),
            )
        })
    }

    fn follow_verdict(&mut self, verdict: Option<Verdict>) {
        if verdict.is_some() && std::mem::take(&mut self.has_size_of_one_round) {
            for side in [Setting::Columns, Setting::Rows] {
                _ = self.saver.set(side, "", &|_| None);
            }
        }
    }
}
