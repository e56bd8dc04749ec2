//! Worked cases, each written from the rules in `docs/players/twenty.md`.

use senet_engine::{Action, Engine, GameTree};
use senet_rules::{GameError, Reason, Squares};
use senet_twenty::Variant::{Twenty, Ur};
use senet_twenty::{Game, Rules, RulesError, Variant};

#[test]
fn a_throw_leads_to_these_positions() {
    let cases: &[(&str, Variant, &str, u8, &[&str])] = &[
        ("a 0 is a pass", Ur, "c=w,5 r=w turn=c", 0, &["pass: c=w,5 r=w turn=r"]),
        ("a piece enters on the throw", Twenty, "c=w,w r=w turn=c", 3, &["in-3: c=w,3 r=w turn=r"]),
        ("entering on the rosette", Twenty, "c=w r=w turn=r", 4, &["in-4: c=w r=4 turn=r"]),
        ("the outer rows are apart", Ur, "c=w r=2 turn=c", 2, &["in-2: c=2 r=2 turn=r"]),
        ("so are their rosettes", Ur, "c=1 r=4 turn=c", 3, &["1-4: c=4 r=4 turn=c"]),
        ("not onto its own", Ur, "c=w,2 r=w turn=c", 2, &["2-4: c=w,4 r=w turn=c"]),
        ("over any others", Ur, "c=5 r=6,7,8 turn=c", 4, &["5-9: c=9 r=6,7,8 turn=r"]),
        ("a bump", Ur, "c=3 r=w,5 turn=c", 2, &["3-5: c=5 r=w,w turn=r"]),
        ("a rosette is safe", Ur, "c=6 r=8 turn=c", 2, &["pass: c=6 r=8 turn=r"]),
        ("Ur's 12 is plain", Ur, "c=10 r=12 turn=c", 2, &["10-12: c=12 r=w turn=r"]),
        ("Egypt's 12 is safe", Twenty, "c=10 r=12 turn=c", 2, &["pass: c=10 r=12 turn=r"]),
        ("Ur's 13 is apart", Ur, "c=12 r=13 turn=c", 1, &["12-13: c=13 r=13 turn=r"]),
        ("Egypt's 13 is shared", Twenty, "c=12 r=13 turn=c", 1, &["12-13: c=13 r=w turn=r"]),
        ("Ur's last rosette", Ur, "c=12 r=14 turn=c", 2, &["12-14: c=14 r=14 turn=c"]),
        ("Egypt's 14 is plain", Twenty, "c=12 r=w turn=c", 2, &["12-14: c=14 r=w turn=r"]),
        ("Egypt's last rosette", Twenty, "c=14 r=w turn=c", 2, &["14-16: c=16 r=w turn=c"]),
        ("off earns no throw", Ur, "c=w,11 r=w turn=c", 4, &["in-4: c=4,11 r=w turn=c", "11-off: c=w r=w turn=r"]),
        ("off is exact", Twenty, "c=16 r=w turn=c", 2, &["pass: c=16 r=w turn=r"]),
        ("off passes a rival", Twenty, "c=16 r=15 turn=r", 2, &["15-off: c=16 r=- winner=r"]),
        ("Ur ends at 15", Ur, "c=14 r=14 turn=c", 1, &["14-off: c=- r=14 winner=c"]),
    ];
    for &(about, variant, position, throw, expected) in cases {
        let rules = variant.rules();
        let plays = rules.legal_plays(&rules.read_position(position).unwrap(), throw);
        assert_eq!(
            plays.iter().map(|(play, after)| format!("{play}: {after}")).collect::<Vec<_>>(),
            expected,
            "{about}"
        );
    }
}

#[test]
fn a_refusal_names_the_rule_and_the_squares() {
    let cases: &[(u8, &str, Reason, &[u8])] = &[
        (0, "6-7", Reason::ThrewZero, &[6]),
        (2, "6-8", Reason::Safe, &[8]),
        (3, "3-6", Reason::OwnPiece, &[6]),
        (3, "in-3", Reason::OwnPiece, &[3]),
        (3, "13-off", Reason::ExactThrow, &[13]),
        (3, "13-16", Reason::ExactThrow, &[13]),
        (1, "13-off", Reason::WrongDistance, &[14]),
        (2, "13-15", Reason::WrongDistance, &[]),
        (1, "6-5", Reason::WrongDistance, &[7]),
        (1, "9-10", Reason::NoPiece, &[9]),
        (2, "13-off 3-5", Reason::NoRemainder, &[3]),
        (2, "pass", Reason::MustPlay, &[3, 13]),
        (2, "stay", Reason::CannotStay, &[3, 13]),
    ];
    for &(throw, play, reason, squares) in cases {
        let mut game = Game::from_position(Ur.rules(), Ur.rules().read_position("c=w,3,6,13 r=8 turn=c").unwrap());
        game.act(Action::Throw(throw)).unwrap();
        let Err(GameError::Refused { refusal }) = game.act(Action::Play(play.parse().unwrap())) else {
            panic!("{play} was not refused")
        };
        let squares = Squares::from_bits(squares.iter().map(|square| 1 << square).sum());
        assert_eq!((refusal.reason, refusal.squares), (reason, squares), "{throw}: {play}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let cases = [
        (Ur, "c=15 r=w turn=c", "there is no square 15: squares run from 1 to 14"),
        (Twenty, "c=31 r=w turn=c", "there is no square 31: squares run from 1 to 16"),
        (Twenty, "c=13 r=13 turn=c", "two pieces are on square 13"),
        (Ur, "c=2,2 r=w turn=c", "two pieces are on square 2"),
        (Twenty, "c=w,w,w,w,w,1 r=w turn=c", "too many pieces: the cones have more than 5"),
        (Ur, "c=- r=w turn=r", "the game is over: the cones have already won"),
        (Ur, "c=- r=- winner=r", "the game is over: the cones have already won"),
        (Ur, "c=1 r=w winner=c", "the cones are named as the winner, but have not finished"),
        (Ur, "c=1 r=w draw", "these rules have no draws"),
        (Ur, "c=1 r=w turn=c opening", "these rules have no opening, or the game is past it"),
    ];
    for (variant, text, cause) in cases {
        assert_eq!(variant.rules().read_position(text).unwrap_err().to_string(), cause);
    }
}

#[test]
fn rules_are_checked_when_read() {
    let read = serde_json::from_str::<Rules>;
    assert_eq!(read(r#"{"base":"twenty"}"#).unwrap().start().to_string(), "c=w,w,w,w,w r=w,w,w,w,w turn=c");
    assert_eq!(serde_json::to_string(&Ur.rules()).unwrap(), r#"{"base":"ur","pieces":7}"#);
    assert!(read(r#"{"base":"ur","pieces":8}"#).is_err() && read(r#"{"base":"ur","pairs":true}"#).is_err());
    assert_eq!(Rules::new(Ur, Some(0)), Err(RulesError::Pieces { least: 1, most: 7 }));
}

#[test]
fn the_boards_are_laid_out_as_in_the_rules() {
    let drawn = |variant: Variant| {
        let mut rows = [[const { String::new() }; 12], [const { String::new() }; 12], [const { String::new() }; 12]];
        for cell in variant.rules().cells() {
            let star = if cell.rosette { "*" } else { "" };
            rows[usize::from(cell.row)][usize::from(cell.column)] = format!("{}{star}", cell.square);
        }
        rows.map(|row| row.join(" ").trim_end().to_owned())
    };
    assert_eq!(drawn(Twenty), ["4* 3 2 1", "5 6 7 8* 9 10 11 12* 13 14 15 16*", "4* 3 2 1"]);
    assert_eq!(drawn(Ur), ["4* 3 2 1   14* 13", "5 6 7 8* 9 10 11 12", "4* 3 2 1   14* 13"]);
}
