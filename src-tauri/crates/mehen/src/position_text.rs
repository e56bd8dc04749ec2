//! A position as text, which `docs/players/mehen.md` describes.

use std::fmt;
use std::str::FromStr;

use crate::play::lion_spot;
use crate::rules::TOLL;
use crate::{Colour, Position, Rules, Spot, TextError};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "spaces={}", self.rules.spaces())?;
        for &colour in self.rules.colours() {
            let mut marbles = self.marbles(colour).to_vec();
            marbles.sort_by_key(|spot| spot.progress());
            let mut words: Vec<_> = marbles.into_iter().map(marble_word).collect();
            words.extend(lion_word(self.teams[colour.index()].lion).map(|word| format!("lion:{word}")));
            write!(f, " {colour}={}", words.join(","))?;
        }
        let first_home = |&colour: &Colour| Some((self.teams[colour.index()].first_home?, colour.name()));
        let mut homes: Vec<_> = self.rules.colours().iter().filter_map(first_home).collect();
        homes.sort_unstable();
        if homes.len() > 1 {
            write!(f, " homes={}", homes.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(","))?;
        }
        self.turn.iter().try_for_each(|colour| write!(f, " turn={colour}"))?;
        self.winner().iter().try_for_each(|colour| write!(f, " winner={colour}"))
    }
}

fn marble_word(spot: Spot) -> String {
    match spot {
        Spot::Asleep | Spot::Waiting => "w".to_owned(),
        Spot::In { space } => space.to_string(),
        Spot::Head { owed } => format!("head{owed}"),
        Spot::Out { space } => format!("{space}out"),
        Spot::Home => "home".to_owned(),
        Spot::Eaten { by } => format!("eaten:{by}"),
    }
}

fn lion_word(spot: Spot) -> Option<String> {
    match spot {
        Spot::Asleep => None,
        Spot::Head { .. } => Some("head".to_owned()),
        _ => Some(spot.space().map_or_else(|| marble_word(spot), |space| space.to_string())),
    }
}

impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Position, TextError> {
        let position = read(text)?;
        // One comparison refuses unknown, repeated and contradictory fields alike.
        let written = position.to_string();
        if text.split_whitespace().eq(written.split(' ')) {
            Ok(position)
        } else {
            Err(TextError::new(text, format_args!("the nearest position is {written:?}")))
        }
    }
}

fn read(text: &str) -> Result<Position, TextError> {
    let field = |name: &str| text.split_whitespace().find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
    let lists: Vec<_> = Colour::ALL.iter().map_while(|colour| field(colour.name())).collect();
    let marbles = lists.first().map_or(0, |list| list.split(',').filter(|word| !word.starts_with("lion:")).count());
    let spaces = field("spaces").and_then(|spaces| spaces.parse().ok()).unwrap_or(0);
    let rules = Rules::new(lists.len(), marbles, spaces).map_err(|error| TextError::new(text, error))?;
    let seat = |name| Colour::from_name(name).filter(|colour| rules.colours().contains(colour));

    let mut position = Position::start(rules);
    for ((&colour, list), team) in rules.colours().iter().zip(lists).zip(&mut position.teams) {
        let mut slots = team.marbles.iter_mut();
        for word in list.split(',') {
            let (slot, spot) = match word.strip_prefix("lion:") {
                Some("w") => (Some(&mut team.lion), Some(Spot::Waiting)),
                Some(word) => (Some(&mut team.lion), lion_spot(word)),
                None => (slots.next(), marble_spot(word)),
            };
            let spot = spot.filter(|spot| match *spot {
                Spot::Eaten { by } => by != colour && rules.colours().contains(&by),
                _ => spot.space().is_none_or(|space| (1..rules.spaces()).contains(&space)),
            });
            let (slot, spot) = slot.zip(spot).ok_or_else(|| TextError::new(word, "no piece can be there"))?;
            *slot = spot;
        }
    }
    let homes = field("homes").unwrap_or_default().split(',').filter_map(seat);
    for colour in homes.chain(rules.colours().iter().copied()) {
        if position.home(colour) > 0 {
            position.free_lion(colour);
        } else if position.teams[colour.index()].lion != Spot::Asleep || position.ate(colour) > 0 {
            return Err(TextError::new(text, crate::Reason::LionAsleep));
        }
    }
    position.turn = (!position.has_ended()).then(|| field("turn").and_then(seat).unwrap_or(Colour::Red));
    Ok(position)
}

fn marble_spot(word: &str) -> Option<Spot> {
    if let Some(owed) = word.strip_prefix("head") {
        return owed.parse().ok().filter(|&owed| owed <= TOLL).map(|owed| Spot::Head { owed });
    }
    Some(match (word, word.strip_prefix("eaten:"), word.strip_suffix("out")) {
        ("w", ..) => Spot::Waiting,
        ("home", ..) => Spot::Home,
        (_, Some(name), _) => Spot::Eaten { by: Colour::from_name(name)? },
        (_, _, Some(space)) => Spot::Out { space: space.parse().ok()? },
        _ => Spot::In { space: word.parse().ok()? },
    })
}
