//! How a round stands, in numbers and in words.

use crate::commentary::{Call, shares};
use crate::referee::{Reason, Verdict};
use crate::round::{Round, Source};
use crate::setup::WhenQuiet;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use immigration_core::Census;

/// Chinese, Japanese and Arabic keyboards have commas of their own.
const COMMAS: [char; 4] = [',', '，', '、', '،'];

/// A few words, and the colour that they are about.
#[derive(Debug, PartialEq, Eq)]
pub struct Headline {
    /// With no full stop.
    pub text: String,
    /// From 1.
    pub color: Option<u8>,
    /// A line to go under them. Only a result has one.
    pub detail: String,
}

/// A round at one generation, as its viewers are told of it.
pub struct Standing<'a> {
    round: &'a Round,
    census: Census,
    names: Vec<String>,
}

impl<'a> Standing<'a> {
    /// It takes a name for each of the eight colours.
    pub fn new(round: &'a Round, names: Vec<String>) -> Self {
        Self { round, census: round.board().census(), names }
    }

    /// Each team's name, and its share of the live cells from 0 to 1.
    pub fn teams(&self) -> impl Iterator<Item = (&str, f64)> {
        self.names
            .iter()
            .map(String::as_str)
            .zip(shares(&self.census))
            .take(self.round.setup().colors.into())
    }

    /// The share that wins, if there is a referee.
    pub fn mark(&self) -> Option<f64> {
        self.round.is_judged().then_some(self.round.terms().dominance / 100.0)
    }

    /// The generation that the round aims for, or else its limit.
    pub fn length(&self) -> Option<u32> {
        let length = self.paced_length().or(self.round.terms().limit.map(u32::from));
        length.filter(|_| self.round.is_judged() && !self.round.is_timed())
    }

    /// What wins.
    pub fn goal(&self) -> String {
        let terms = self.round.terms();
        let sentence = match terms.when_quiet {
            _ if !self.round.is_judged() => "No referee, so nobody wins.",
            _ if self.round.is_timed() => "Most cells when the minute turns wins.",
            WhenQuiet::Reseed => "Who leads when the board settles?",
            WhenQuiet::Stay if self.length().is_some() => "Most living cells at the end wins.",
            _ => return self.winning_share(),
        };
        sentence.into()
    }

    /// How long it has run and may run, at `speed` generations a second.
    pub fn time_played(&self, speed: f64) -> String {
        let time = |generations: u64| {
            let seconds = (generations as f64 / speed) as u64;
            format!("{}:{:02}", seconds / 60, seconds % 60)
        };
        let played = time(self.round.generation());
        let bound = if self.paced_length().is_some() { "about" } else { "at most" };
        match self.length() {
            Some(length) => format!("{played} of {bound} {}", time(length.into())),
            None => played,
        }
    }

    /// The words of a call, if it is still true.
    pub fn call(&self, call: Call) -> Option<Headline> {
        call.is_true_of(&self.census).then(|| match call {
            Call::Leads(color) => self.headline(color, "takes the lead"),
            Call::Out(color) => self.headline(color, "is out"),
        })
    }

    /// How it ended, once a referee has ended it.
    pub fn result(&self) -> Option<Headline> {
        // Only the clock ends a round that has none.
        let was_judged = self.round.is_judged() || !self.round.is_time_up();
        let Verdict { reason, winner } = self.round.verdict().filter(|_| was_judged)?;
        let about_nobody =
            |text: &str| Headline { text: text.into(), color: None, detail: String::new() };
        let headline = match (winner, self.census.leader()) {
            (Some(winner), _) => self.headline(winner, "wins"),
            _ if reason == Reason::Extinct => about_nobody("Nobody survives"),
            (_, Some(leader)) => self.headline(leader, "leads as the board settles"),
            _ => about_nobody("A draw"),
        };
        let subject = headline.color.map_or("No winner".into(), |color| {
            percent(shares(&self.census)[usize::from(color - 1)]) + " of the living cells"
        });
        let cause = if reason == Reason::Limit { "when time ran out, " } else { "" };
        let generation = with_commas(self.round.generation());
        Some(Headline {
            detail: format!("{subject} {cause}at generation {generation}"),
            ..headline
        })
    }

    /// What the result means for the player of a colour.
    pub fn result_for(&self, team: u8) -> Option<&'static str> {
        Some(match self.round.verdict()?.winner {
            Some(winner) if winner == team => "You won",
            Some(_) => "You lost",
            None => "You neither won nor lost",
        })
    }

    /// All of it, for a screen reader, with the greatest share first.
    pub fn summary(&self, speed: f64) -> String {
        let mut ranked: Vec<(&str, f64)> = Vec::new();
        for team in self.teams() {
            ranked.insert(ranked.partition_point(|(_, share)| *share >= team.1), team);
        }
        let scores: Vec<String> =
            ranked.iter().map(|(name, share)| format!("{name} {}", percent(*share))).collect();
        format!("{}. {} {} played.", scores.join(", "), self.goal(), self.time_played(speed))
    }

    fn paced_length(&self) -> Option<u32> {
        let length = self.round.terms().paced_length();
        length.filter(|_| self.round.source() != Source::LaidOut).map(u32::from)
    }

    fn winning_share(&self) -> String {
        let tenths = (10.0 * self.round.terms().dominance + 0.5) as u32;
        let share = match (tenths / 10, tenths % 10) {
            (whole, 0) => format!("{whole}% of the living cells"),
            (whole, tenth) => format!("{whole}.{tenth}% of the living cells"),
        };
        match self.round.source() {
            Source::LaidOut => format!("{share} wins, once half the rivals have fallen."),
            _ => format!("First to {share} wins."),
        }
    }

    fn headline(&self, color: u8, deed: &str) -> Headline {
        let text = format!("{} {deed}", self.names[usize::from(color - 1)]);
        Headline { text, color: Some(color), detail: String::new() }
    }
}

/// A share from 0 to 1, rounded down, so that no colour shows the winning share before it has won.
pub fn percent(share: f64) -> String {
    match (100.0 * share + 1e-9) as u32 {
        0 if share > 0.0 => "<1%".into(),
        whole => format!("{whole}%"),
    }
}

/// A name for each team: the one in its place in a list, or else its usual one. No two are alike.
pub fn team_names(list: &str, usual: impl Iterator<Item = &'static str>) -> Vec<String> {
    let mut given = list.split(COMMAS).map(str::trim_ascii);
    let mut names: Vec<String> = Vec::new();
    for usual in usual {
        let wanted = given.next().filter(|name| !name.is_empty()).unwrap_or(usual);
        let (mut name, mut number) = (String::from(wanted), 1_usize);
        while names.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
            number += 1;
            name = format!("{wanted} {number}");
        }
        names.push(name);
    }
    names
}

fn with_commas(number: u64) -> String {
    match (number / 1000, number % 1000) {
        (0, units) => format!("{units}"),
        (thousands, units) => format!("{},{units:03}", with_commas(thousands)),
    }
}
