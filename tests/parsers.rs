//! Seeded properties of everything that the server reads from people.

use palat_do::protocol::{Command, Message, Name, Refusal, RoomCode, Token};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

const CODE: &str = "[0-9A-HJKMNP-TV-Z]{8}";
/// Letters among the things that trouble names: spaces, controls, joiners, marks and overrides.
const TRICKY: &str = "[aeकषि्😀 \t\n\0\u{301}\u{a0}\u{200b}-\u{200f}\u{202e}\u{3164}\u{fe0f}]{0,40}";

fn command_of(text: &str) -> Result<Command, Refusal> {
    Message::parse(text).command
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        (0..70).prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        ".{0,3}|[a-i][0-9]".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 3, |inner| prop::collection::vec(inner, 0..3).prop_map(Value::from))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_that_is_no_command_is_a_bad_message(text in "[{\\[]?\\PC*") {
        prop_assert!(command_of(&text) == Err(Refusal::BadMessage));
    }

    #[test]
    fn a_command_survives_spacing_and_unknown_fields_but_not_being_cut_short(
        game: u32, ply: u32, square in "[a-hA-H][1-8]", extra in any_json(), cut: prop::sample::Index,
    ) {
        let command = json!({"type": "move", "game": game, "ply": ply, "square": square, "x": extra});
        let expected = Command::Move { game, ply, square: square.to_lowercase().parse().unwrap() };
        let text = format!("\n {command:#}");
        prop_assert!(command_of(&text) == Ok(expected));
        let cut_short: String = text.chars().take(cut.index(text.chars().count())).collect();
        prop_assert!(command_of(&cut_short).is_err());
    }

    #[test]
    fn a_move_is_read_only_if_every_field_fits(
        field in "game|ply|square", value in any_json(),
    ) {
        let fits = match (field.as_str(), &value) {
            ("square", Value::String(name)) => {
                matches!(name.trim().to_ascii_lowercase().as_bytes(), [b'a'..=b'h', b'1'..=b'8'])
            }
            ("square", _) => false,
            _ => value.as_f64().is_some_and(|number| number == f64::from(number as u32)),
        };
        let mut command = json!({"type": "move", "game": 1, "ply": 0, "square": "f5"});
        command[field] = value;
        prop_assert_eq!(command_of(&command.to_string()).is_ok(), fits);
    }

    #[test]
    fn a_name_is_one_short_tidy_line_that_reads_back_unchanged(
        typed in prop_oneof![TRICKY, "(?s).{0,40}"],
    ) {
        let Ok(name) = Name::parse(&typed) else { return Ok(()) };
        let text = name.as_str();
        prop_assert!((1..=24).contains(&text.graphemes(true).count()) && text.len() <= 200);
        prop_assert!(text.split(' ').all(|word| !word.is_empty()));
        let troubling = |c: char| c.is_control() || "\u{a0}\u{200b}\u{202e}\u{3164}".contains(c);
        prop_assert!(!text.contains(troubling));
        prop_assert_eq!(Name::parse(text), Ok(name.clone()));
    }

    #[test]
    fn a_name_as_typed_is_the_clean_name(
        first in "[A-Zéñक-ह]{1,10}", last in "[a-zöஅ]{1,10}", gap in "[ \t\n\u{a0}\u{3000}]{1,3}",
    ) {
        let typed: String = format!("\u{feff}{gap}{first}{gap}{last}\u{200e}{gap}").nfd().collect();
        let name = Name::parse(&typed).unwrap();
        prop_assert_eq!(name.as_str(), format!("{first} {last}"));
    }

    #[test]
    fn a_code_is_read_as_people_type_it(
        code in CODE, styles: [u8; 8], gaps in prop::array::uniform8("[ \u{a0}–_.-]{0,2}"),
    ) {
        let restyle = |c: char, style: u8| match (c, style % 5) {
            ('0', 1) => 'o',
            ('1', 1) => 'I',
            ('1', 2) => 'l',
            ('0'..='9', 3) => char::from_u32('०' as u32 + c as u32 - '0' as u32).unwrap(),
            (_, 4) => char::from_u32('Ａ' as u32 + c as u32 - 'A' as u32).unwrap(),
            (_, 0) => c,
            _ => c.to_ascii_lowercase(),
        };
        let mut typed = String::new();
        for ((c, style), gap) in code.chars().zip(styles).zip(gaps) {
            typed.extend(gap.chars().chain([restyle(c, style)]));
        }
        prop_assert_eq!(RoomCode::parse(&typed).map(|code| code.as_str().to_owned()), Some(code));
    }

    #[test]
    fn a_code_of_the_wrong_length_or_letters_is_no_code(
        typed in "[0-9A-Z]{0,7}|[0-9A-Z]{9,12}|[0-9]{7}[Uuéक]",
    ) {
        prop_assert_eq!(RoomCode::parse(&typed), None);
    }

    #[test]
    fn a_code_in_oversized_text_is_not_looked_for(code in CODE) {
        prop_assert_eq!(RoomCode::parse(&(code + &" ".repeat(1_000))), None);
    }

    #[test]
    fn every_code_made_or_read_reads_back(entropy: [u8; 8], typed in "(?s).{0,12}") {
        for code in RoomCode::parse(&typed).into_iter().chain([RoomCode::from_entropy(entropy)]) {
            prop_assert_eq!(RoomCode::parse(code.as_str()), Some(code));
        }
    }

    #[test]
    fn a_token_is_22_to_64_safe_characters_and_never_printed(
        safe in "[A-Za-z0-9_-]{0,70}", other in "[^A-Za-z0-9_-]",
    ) {
        let token = Token::parse(&safe);
        prop_assert_eq!(token.is_ok(), (22..=64).contains(&safe.len()));
        let printed = format!("{token:?}");
        prop_assert!(token.is_err() || !printed.contains(&safe));
        prop_assert_eq!(Token::parse(&(safe + &other)), Err(Refusal::BadToken));
    }
}

#[test]
fn names_keep_the_joiners_that_scripts_and_emoji_need() {
    for name in
        ["क्\u{200d}ष", "श्री\u{200c}मती", "👨\u{200d}👩\u{200d}👧", "❤\u{fe0f}", "<b>O'Neil</b>"]
    {
        assert_eq!(Name::parse(name).unwrap().as_str(), name);
    }
    assert_eq!(Name::parse("\u{200d}\u{301} \u{3164}"), Err(Refusal::NameEmpty));
    assert_eq!(Name::parse(&format!("a{}", "\u{301}".repeat(101))), Err(Refusal::NameTooLong));
}
