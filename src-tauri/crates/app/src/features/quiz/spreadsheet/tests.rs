use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::question::Part;
use super::*;
use crate::features::history::{ClaimKind, Source};
use crate::features::settings::QuestionLevel;
use crate::text::decomposed;

const HEADINGS: &str = "Question,Right answer,Wrong answer 1,Wrong answer 2,Explanation,Level,Kind,Source";
const ROW: &str = "\"Who, in Zoë’s \"\"game\"\", wins?\",Café,Cat,Dog,\"One.\nTwo; three.\",Hard,Modern,Class 5";

/// As a file is read with no word from the teacher.
fn read(bytes: &[u8]) -> Result<QuestionFile, QuizError> {
    super::read(&Readers::LINKED, bytes, Hints::default())?.1
}

/// Each row as "right answer/wrong/wrong", or as the name of its fault.
fn outcomes(text: &str) -> Vec<String> {
    let file = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}, in:\n{text}"));
    let good = file.questions.iter().map(|(line, it)| (*line, it.answers().cloned().collect::<Vec<_>>().join("/")));
    let name = |fault| serde_json::to_value(fault).unwrap()["type"].as_str().unwrap().to_owned();
    let mut all: Vec<_> = good.chain(file.bad_rows.iter().map(|row| (row.line, name(&row.fault)))).collect();
    all.sort();
    all.into_iter().map(|(_, outcome)| outcome).collect()
}

fn expected() -> Question {
    Question {
        text: "Who, in Zoë’s \"game\", wins?".into(),
        right: "Café".into(),
        wrong: vec!["Cat".into(), "Dog".into()],
        explanation: "One.\nTwo; three.".into(),
        level: Some(QuestionLevel::Hard),
        kind: Some(ClaimKind::Modern),
        source: Some(Source { name: "Class 5".into(), popular: false }),
    }
}

fn faults(rows: &str) -> Vec<(usize, Fault)> {
    let sheet = read(format!("{HEADINGS}\r\n{rows}").as_bytes()).unwrap();
    sheet.bad_rows.into_iter().map(|row| (row.line, row.fault)).collect()
}

#[test]
fn reads_a_file_as_any_spreadsheet_saves_it() {
    let plain = format!("{HEADINGS}\n{ROW}\n");
    let separated = |by: &str| plain.replace(", ", "\0").replace(',', by).replace('\0', ", ");
    let utf_16 = |text: String| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let windows_1252 = plain.chars().map(|c| if c == '’' { 0x92 } else { c as u8 }).collect();
    let files: [(usize, Vec<u8>); 15] = [
        (2, plain.clone().into()),
        (2, plain.trim_end().into()),
        (2, plain.replace('\n', "\r\n").into()),
        (2, plain.replace('\n', "\r").into()),
        (2, format!("\u{FEFF}{plain}").into()),
        (2, windows_1252),
        (2, separated(";").into()),
        (2, utf_16(separated("\t"))),
        (3, format!("sep=;\n{}", separated(";")).into()),
        (2, format!("{}\n{ROW}", HEADINGS.to_uppercase().replace(' ', "_")).into()),
        (7, format!("Our quiz; term 2,,\n\n,,,\n{HEADINGS},,\n\n,, ,\n{ROW},,\n,,,\n\n{HEADINGS},,").into()),
        (2, format!(",{HEADINGS},Notes\n1,{ROW},ask first\n2,,,\n").into()),
        (2, format!("{plain}\u{1A}").into()),
        (3, format!("```csv\n{plain}```").into()),
        (2, plain.replace("Hard,Modern", " hard. ,Modern invention").into()),
    ];
    for (number, (line, file)) in files.into_iter().enumerate() {
        let sheet = read(&file).unwrap();
        assert_eq!((sheet.questions, sheet.bad_rows), (vec![(line, expected())], vec![]), "file {number}");
    }
}

#[test]
fn columns_go_by_their_headings_and_unknown_ones_are_named() {
    let sheet = read(b"Incorrect,Topic,Correct answer,question\nNo,Rivers,Yes,Is it?").unwrap();
    let Question { text, right, wrong, level, source, .. } = sheet.questions[0].1.clone();
    assert_eq!((&*text, &*right, wrong, level, source), ("Is it?", "Yes", vec!["No".into()], None, None));
    assert_eq!(sheet.ignored_columns, ["Topic"]);
}

#[test]
fn options_with_a_key_are_known_by_their_kind_whatever_the_headings_and_their_order() {
    for file in [
        "Question,A,B,C,Answer\nWho?,Ra,Isis,Set,b",
        "No.;Q;Choice 1;Choice 2;Choice 3;Key\n1;Who?;Ra;Isis;Set;2",
        "CORRECT_OPTION\toption_a\toption_b\toption_c\tprompt\n(B)\tRa\tIsis\tSet\tWho?",
        "Question,Option A,Option C,Option B,Right answer\nWho?,Ra,Set,Isis,Option B",
        "Question #,Question (max 90),Answer (A),Answer (B),Answer (C),Solution\n7,Who?,Ra,Isis,Set,ISIS",
        "Question,Option,Option,Option,Correct answer (1-3),Points\nWho?,Ra,Isis,Set,2.0,10",
        "Question,Answer one,Answer two,Answer three,Answer key\nWho?,A) Ra,B) Isis,C) Set,B) Isis",
        "question,option0,option1,option2,answerIndex\nWho?,Ra,Isis,Set,1",
        "Question,Answer 1 (correct),Answer 2,Answer 3\nWho?,Isis,Ra,Set",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Wrong (feedback)\nWho?,Isis,Ra,Set,No!",
        "Key,Question,Answer,Distractor A,Distractor B,A\nk1,Who?,Isis,Ra,Set,x",
    ] {
        assert_eq!(outcomes(file), ["Isis/Ra/Set"], "{file}");
    }
}

#[test]
fn a_key_that_could_mean_two_options_goes_by_the_other_rows_or_is_refused() {
    let with =
        |key: &str, other: &str| outcomes(&format!("Question,A,B,C,{key}\nHow many?,2,4,3,2\n{other}")).remove(0);
    assert_eq!(with("Answer", "Who?,Ra,Isis,Set,3"), "4/2/3");
    assert_eq!(with("Answer", "Who?,Ra,Isis,Set,Set"), "2/4/3");
    assert_eq!(with("Correct answer #", ""), "4/2/3");
    for other in ["", "Who?,Ra,Isis,Set,C", "Who?,Ra,Isis,Set,3\nWhom?,Ra,Isis,Set,Set"] {
        assert_eq!(with("Answer", other), "unclear-key", "{other}");
    }
    assert_eq!(with("Answer", "Who?,Ra,Isis,Set,0"), "keys-from-zero");
}

#[test]
fn a_key_that_names_no_one_option_is_refused() {
    let keys = ["A", "C", "D", "Iris", "A) Isis", "-1", "\"1,2\"", "A and B", ""];
    let rows: String = keys.iter().enumerate().map(|(number, key)| format!("Q{number}?,Ra,Isis,,{key}\n")).collect();
    let expected = [&["Ra/Isis"][..], &["no-such-option"; 5], &["several-right"; 2], &["no-right-answer"]].concat();
    assert_eq!(outcomes(&format!("Question,A,B,C,Answer\n{rows}")), expected);
}

#[test]
fn headings_that_the_rows_belie_are_asked_about_with_a_suggestion() {
    for (file, right) in [
        ("Question,Wrong answer 1,Wrong answer 2,Wrong answer 3,Correct answer\nWho?,Ra,Isis,Set,B", "Isis"),
        ("Question,Correct answer,Distractor 1,Distractor 2\nWhen?,B,1922,1923", "1923"),
        ("Question,Correct answer,Option 2,Option 3\nWho?,Isis,Ra,Set", "Isis"),
    ] {
        let (Shape { layout, .. }, doubt) = super::read(&Readers::LINKED, file.as_bytes(), Hints::default()).unwrap();
        assert_eq!(doubt.unwrap_err(), QuizError::UnclearColumns);
        let agreed = super::read(&Readers::LINKED, file.as_bytes(), Hints { layout: Some(layout), ..Hints::default() });
        assert_eq!(agreed.unwrap().1.unwrap().questions[0].1.right, right);
    }
    assert_eq!(outcomes("Question,Right,Wrong,Wrong\nHow many?,2,10,30\nWhich vitamin?,A,B,C"), ["2/10/30", "A/B/C"]);
}

#[test]
fn a_comma_that_cuts_a_typed_cell_is_noticed_and_a_mere_space_is_not() {
    for (row, outcome) in [
        ("In Egypt, which river?,Nile,Po", "split-cell"),
        ("In Egypt,which river?,Nile", "split-cell"),
        ("In Egypt, which river?, Nile, Po", "split-cell"),
        ("Where?,Cairo, Egypt,Rome", "split-cell"),
        ("How far?,1,000,500", "split-cell"),
        ("Which river?, Nile, Po", "Nile/Po"),
        ("Which river?, Nile,Po", "Nile/Po"),
        ("Which river? , \"Nile, of course\" , Po", "Nile, of course/Po"),
        ("A long river,What is the Nile?,What is the Po?", "What is the Nile?/What is the Po?"),
        ("Which?,\"Senet\" itself,6\" wide", "\"Senet\" itself/6\" wide"),
    ] {
        assert_eq!(outcomes(&format!("Question,Right,Wrong,Wrong,Wrong,Why\n{row}")), [outcome], "{row}");
    }
}

#[test]
fn a_bad_row_is_named_by_line_and_cause() {
    let rows = [
        "\"A good\r\nrow?\",a,b",
        ",a,b",
        "",
        "B?,,b",
        "C?,a",
        "D?,The Nile,the  nile",
        "E?,a,b,,,medium",
        "F?,a,b,,,,rumour",
        "G, then?,a,b,,,,,Source",
        "a GOOD row?,A,b",
        &format!("H?,a,{}", "é".repeat(121)),
    ];
    let expected = [
        (4, Fault::NoText),
        (6, Fault::NoRightAnswer),
        (7, Fault::NoWrongAnswer),
        (8, Fault::SameAnswer { answer: "the  nile".into() }),
        (9, Fault::UnknownLevel { value: "medium".into() }),
        (10, Fault::UnknownKind { value: "rumour".into() }),
        (11, Fault::StrayCell { value: "Source".into() }),
        (12, Fault::Repeated { first: 2 }),
        (13, Fault::TooLong { part: Part::Wrong, most: 120 }),
    ];
    assert_eq!(faults(&rows.join("\r\n")), expected);
    assert_eq!(outcomes("Why?\nA?,a,b\nQuestion,Right,Wrong\nZ?,a,b"), ["above-headings", "a/b"]);
    let six = read(b"question,right,wrong,wrong,wrong,wrong,wrong,wrong\nQ?,a,b,c,d,e,f,g").unwrap();
    assert_eq!(six.bad_rows[0].fault, Fault::TooManyAnswers { most: 5 });
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let refusal = |text: &str| read(text.as_bytes()).unwrap_err();
    assert_eq!(refusal("PK\x03\x04 a workbook"), QuizError::NotText);
    assert_eq!(refusal(""), QuizError::NoHeadings);
    assert_eq!(refusal("Question,A,B,C\nQ?,a,b,c"), QuizError::NoHeadings);
    assert_eq!(refusal(&format!("{HEADINGS}\n,,\n")), QuizError::NoRows);
    let joined = "Question,Right,Wrong\nA?,a,b\nQuestion,Wrong,Right\nB?,b,a";
    assert_eq!(refusal(joined), QuizError::OtherHeadings { line: 3 });
    let heading = "Correct".to_owned();
    assert_eq!(refusal("\nQuestion,Answer,Wrong,Correct\n"), QuizError::DoubleHeading { line: 2, heading });
    for rows in ["A?,a,\"b\nB?,a,b\n", "A?,a,\"b\nB?,a,\"b, c\"\n"] {
        assert_eq!(refusal(&format!("{HEADINGS}\nOk?,a,b\n{rows}")), QuizError::UnclosedQuote { line: 3 });
    }
}

#[test]
fn exported_cells_are_guarded_and_come_back_as_they_were() {
    let wrong = ["-5", "'=own", "@a;=b\n+c", "<img onerror=x>", "'; DROP TABLE 🐍 سنت"].map(String::from).into();
    let question = Question { text: "=1+1".into(), right: "'tis".into(), wrong, ..expected() };
    let file = write(std::slice::from_ref(&question), &Translation::default());
    let row = "\r\n'=1+1,'tis,'-5,''=own,\"'@a;'=b\n'+c\",<img onerror=x>,'; DROP TABLE 🐍 سنت,";
    assert!(String::from_utf8(file.clone()).unwrap().contains(row));
    assert_eq!(read(&file).unwrap().questions, [(2, question)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_survives_export_with_no_formula_in_it(cells in [const { "[a=+@'\";,\t\n\u{A0} -]{1,8}" }; 3]) {
        let [text, right, wrong] = cells.map(|cell| cell.replace('"', "\"\""));
        check_question_file(format!("{HEADINGS}\n\"{text}\",\"{right}\",\"{wrong}\"").as_bytes());
    }
}

#[test]
fn a_file_that_is_written_in_any_language_is_read_back() {
    let question = |(level, kind)| Question { text: format!("{kind:?}?"), level, kind: Some(kind), ..expected() };
    let levels = [None, Some(QuestionLevel::Easy), Some(QuestionLevel::Hard)];
    let kinds = [ClaimKind::Evidence, ClaimKind::Interpretation, ClaimKind::Modern];
    let questions: Vec<_> = levels.into_iter().zip(kinds).map(question).collect();
    let mut headings = HashSet::new();
    for language in LANGUAGES.iter() {
        let file = String::from_utf8(write(&questions, &language.translation)).unwrap();
        headings.insert(file.lines().next().unwrap().to_owned());
        for file in [decomposed(&file), file] {
            let read = read(file.as_bytes()).unwrap();
            assert!(read.bad_rows.is_empty() && read.ignored_columns.is_empty(), "{file}");
            assert!(read.questions.iter().zip(&questions).all(|((_, a), b)| written_alike(a, b)), "{file}");
        }
    }
    assert!(headings.len() >= 5, "{headings:?}");
}

#[test]
fn options_and_keys_are_read_in_any_language() {
    for (file, expected) in [
        ("Question;Réponse A;Réponse B;Bonne réponse\nQ ?;x;y;B\nR ?;x;y;Réponse A", ["y/x", "x/y"]),
        ("Frage;A;B;Lösung\nQ?;x;y;b\nR?;Wahr;Falsch;TRUE", ["y/x", "Wahr/Falsch"]),
        ("PREGUNTA,OPCION 1,OPCION 2,RESPUESTA CORRECTA\nQ?,x,y,2\nR?,x,y,x", ["y/x", "x/y"]),
        ("السؤال,أ,ب,الاجابة الصحيحة\nس؟,x,y,ب\u{200F}\nص؟,x,y,أ", ["y/x", "x/y"]),
        ("السُّؤَال,الخيار ١,الخيار ٢,الإجابة الصحيحة\nس؟,x,y,٢\nص؟,30,40,٤٠", ["y/x", "40/30"]),
    ] {
        assert_eq!(outcomes(file), expected, "{file}");
    }
    assert_eq!(outcomes("السؤال,الخيار ١,الخيار ٢,الإجابة الصحيحة\nس؟,2,1,٢"), ["unclear-key"]);
}

#[test]
fn one_foreign_word_among_english_headings_is_left_out() {
    let file = read(b"Question,Type,Right answer,Wrong answer\nQ?,multiple,x,y").unwrap();
    assert_eq!((file.questions.len(), file.ignored_columns), (1, vec!["Type".to_owned()]));
}

#[test]
fn a_workbooks_truth_values_are_in_the_language_of_its_headings() {
    let sheets = |_: &[u8]| {
        let rows = serde_json::json!([
            { "number": 1, "cells": ["Frage", "Richtige Antwort", "Falsche Antwort"], "truths": {} },
            { "number": 2, "cells": ["Q?", "True", "False"], "truths": { "1": true, "2": false } },
            { "number": 3, "cells": ["Wahr auf Englisch?", "True", "Truth"], "truths": {} },
        ]);
        Ok(serde_json::from_value(serde_json::json!([{ "name": "Quiz", "rows": rows }])).unwrap())
    };
    let readers = Readers::new(senet_record::decode_text_as, sheets);
    let file = super::read(&readers, b"PK\x03\x04", Hints::default()).unwrap().1.unwrap();
    assert_eq!(file.questions.iter().map(|(_, it)| it.right.as_str()).collect::<Vec<_>>(), ["Wahr", "True"]);
}
