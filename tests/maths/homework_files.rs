//! A homework as handouts and as a Moodle file, and names that must stay text.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::homework::{everything, file, homework_as};
use crate::post;
use crate::search::{Search, items, numbers, with};

fn text_of(options: &str, order: &Value) -> String {
    String::from_utf8(homework_as(options, order)).expect("UTF-8")
}

fn text_in<'a>(question: roxmltree::Node<'a, '_>, name: &str) -> &'a str {
    let element = question.children().find(|child| child.has_tag_name(name));
    element
        .and_then(|element| element.first_element_child().filter(|text| text.has_tag_name("text"))?.text())
        .unwrap_or("")
}

/// The right answers of each blank, in order.
fn blanks(text: &str) -> Vec<Vec<String>> {
    let choices = |blank: &str| {
        let (kind, choices) = blank
            .split_once('}')
            .and_then(|(inside, _)| inside.strip_prefix("1:")?.split_once(':'))
            .expect("a blank");
        assert!(
            ["MULTICHOICE", "SHORTANSWER"].contains(&kind) && !choices.contains(['#', '*', '\\', '%']),
            "{blank}"
        );
        choices
            .split('~')
            .filter_map(|choice| choice.strip_prefix('='))
            .map(|right| right.replace("&gt;", ">"))
            .collect()
    };
    text.split('{').skip(1).map(choices).collect()
}

#[test]
fn a_name_stays_text_in_every_format() {
    let names = ["<b>=1+1", "=1+1", "x;=1+1;"];
    let order =
        json!({"seed": 1, "title": "</text>/<b>", "pupils": names, "key": true, "questions": [{"m": 3}]});
    assert_eq!(post("/v1/homework", &order)["pupils"][0]["name"], names[0]);
    assert!(text_of("format=html", &order).contains("<h1>&lt;b&gt;=1+1</h1>"));
    let sheet = text_of("format=csv", &order);
    assert!(
        sheet.contains("\n<b>=1+1,") && sheet.contains("\n'=1+1,") && sheet.contains("\n\"x;=1+1;\","),
        "{sheet}"
    );
    let handed_out = homework_as("format=xlsx", &order);
    for workbook in [file("/v1/grade/sheet", &handed_out), handed_out] {
        let mut workbook = Xlsx::new(Cursor::new(workbook)).expect("a workbook");
        let cells = workbook.worksheet_range("Homework").expect("a worksheet");
        assert_eq!(
            [1, 2, 3].map(|row| cells[(row, 0)].clone()),
            names.map(|name| Data::String(name.to_owned()))
        );
        assert!(workbook.worksheet_formula("Homework").expect("a worksheet").is_empty());
    }
    let moodle = text_of("format=moodle", &order);
    let moodle = roxmltree::Document::parse(&moodle).expect("XML");
    let category = text_in(moodle.root_element().first_element_child().expect("a category"), "category");
    assert!(category.starts_with("$course$/top/&lt;//text&gt;//&lt;b&gt; ("), "{category}");
}

#[test]
fn the_answer_file_holds_the_questions_in_words_and_nothing_secret() {
    let pupil =
        json!({"name": "</script><!--", "id": "id-4711", "email": "ann@example.org", "aliases": ["Annie"]});
    let order = with(&everything(), json!({"seed": "secret-seed", "pupils": [pupil, "B"]}));
    let file = text_of("format=page&key=true", &order);
    assert_eq!(file, text_of("format=page", &order));
    for hidden in ["secret-seed", "id-4711", "ann@", "Annie", "<!--", "\nimport "] {
        assert!(!file.contains(hidden), "{hidden}");
    }

    let data = file.split_once("application/json\">").and_then(|(_, rest)| rest.split_once("</script>"));
    let data: Value = data.expect("the data").0.parse().expect("JSON");
    let mut known = Vec::new();
    for (pupil, in_json) in items(&data["pupils"]).iter().zip(items(&post("/v1/homework", &order)["pupils"]))
    {
        let on_the_link = post("/v1/homework/answer", &json!({"link": in_json["link"]}));
        assert_eq!(pupil["name_check"], on_the_link["name_check"]);
        for (text, question) in items(&pupil["texts"]).iter().zip(items(&on_the_link["questions"])) {
            let mut spelled = String::new();
            for sentence in items(text) {
                known.extend(sentence.as_str());
                let number = sentence.as_u64().map_or(known.len() - 1, crate::search::index);
                spelled.push_str(known[number]);
            }
            assert_eq!(spelled, question["question"]);
        }
    }
    assert_eq!(data["pupils"][0]["name"], "</script><!-- · Variant 1");
}

#[test]
fn handouts_have_a_page_each_with_drawings_and_only_the_key_has_solutions() {
    let order = json!({"seed": "s", "pupils": 3, "questions": [{"m": 3, "max_size": 9, "ask": ["kernel"]}, {"pile_count": 2, "max_size": 9}]});
    let (handouts, key) = (text_of("format=html", &order), text_of("format=html&key=true", &order));
    assert_eq!(
        ["<section>", "<figure", "class=\"pile\""].map(|mark| handouts.matches(mark).count()),
        [3, 3, 6]
    );
    assert_eq!(
        ["<ol>", "g=0", "<b>win</b>"].map(|mark| (handouts.contains(mark), key.contains(mark))),
        [(false, true); 3]
    );
    for lang in ["ru", "vi"] {
        assert!(
            text_of(&format!("format=html&key=true&lang={lang}"), &everything())
                .contains(&format!("<html lang=\"{lang}\">"))
        );
    }
}

#[test]
fn in_moodle_every_winning_move_earns_the_mark_and_no_other() {
    let order = json!({"seed": "s", "pupils": 30, "questions": [{"pile_count": 3, "max_size": 9}]});
    let (moodle, homework, mut search) =
        (text_of("format=moodle", &order), post("/v1/homework", &order), Search::new(&json!({})));
    let moodle = roxmltree::Document::parse(&moodle).expect("XML");
    let clozes: Vec<_> =
        moodle.descendants().filter(|node| node.attribute("type") == Some("cloze")).collect();
    assert_eq!(clozes.len(), 30);
    for (&cloze, pupil) in clozes.iter().zip(items(&homework["pupils"])) {
        let piles = numbers(&pupil["questions"][0]["position"]["piles"]);
        let mut moves: Vec<String> = search
            .winning_moves(&piles)
            .iter()
            .map(|chosen| format!("take {} from pile {}", chosen.take, chosen.pile))
            .collect();
        if moves.is_empty() {
            moves = vec!["none".to_owned(), "0".to_owned()];
        }
        assert_eq!(blanks(text_in(cloze, "questiontext")), [vec![search.status(&piles).to_owned()], moves]);
        assert!(text_in(cloze, "generalfeedback").contains("digit sum"));
    }
}

#[test]
fn what_moodle_credits_the_grader_credits_and_the_rest_is_left_to_the_teacher() {
    let order = with(&everything(), json!({"pupils": 3, "lang": "ru"}));
    let (moodle, homework) = (text_of("format=moodle", &order), post("/v1/homework", &order));
    let moodle = roxmltree::Document::parse(&moodle).expect("XML");
    let of_type = |kind| moodle.descendants().filter(move |node| node.attribute("type") == Some(kind));
    let is_by_hand = |part: &&str| ["kernel", "game", "winning_moves", "formula"].contains(part);
    let (mut clozes, mut by_hand) = (of_type("cloze"), 0);
    // The three tasks of an exam share a Cloze, so a pupil's blanks may wait for the next question.
    let mut waiting: [Vec<Vec<String>>; 3] = Default::default();
    for number in 0..items(&homework["pupils"][0]["questions"]).len() {
        for (pupil, waiting) in items(&homework["pupils"]).iter().zip(&mut waiting) {
            let question = &pupil["questions"][number];
            let (manual, parts): (Vec<&str>, Vec<&str>) =
                items(&question["ask"]).iter().filter_map(Value::as_str).partition(is_by_hand);
            if waiting.is_empty() {
                *waiting = blanks(text_in(clozes.next().expect("a question"), "questiontext"));
            }
            let blanks: Vec<_> = waiting.drain(..parts.len()).collect();
            // A 0 stands for no move only beside the answer that it is a loss.
            let status = json!({"status": "loss"});
            for (part, spelling) in parts
                .iter()
                .zip(&blanks)
                .flat_map(|(part, blank)| blank.iter().map(move |spelling| (part, spelling)))
            {
                let grade = post(
                    "/v1/grade",
                    &json!({"position": question["position"], "survey": question["survey"], "answer": with(&status, json!({*part: spelling}))}),
                );
                assert_ne!(grade["parts"][part]["verdict"], "wrong", "{spelling}: {question}");
            }
            by_hand += usize::from(!manual.is_empty());
        }
    }
    assert_eq!(of_type("essay").filter(|&essay| !text_in(essay, "graderinfo").is_empty()).count(), by_hand);
}

/// The texts of one question's variants, by their type.
fn moodle_texts(question: Value, kind: &str) -> Vec<String> {
    let file = text_of("format=moodle", &json!({"seed": "s", "pupils": 8, "questions": [question]}));
    let file = roxmltree::Document::parse(&file).expect("XML");
    let of_the_kind = file.descendants().filter(|node| node.attribute("type") == Some(kind));
    of_the_kind.map(|question| text_in(question, "questiontext").replace("&gt;", ">")).collect()
}

#[test]
fn the_box_of_a_move_is_as_wide_in_a_loss_as_in_a_win() {
    let width = |text: &String| {
        let blank =
            text.split("SHORTANSWER:").nth(1).and_then(|rest| rest.split('}').next()).expect("a blank");
        blank.split('~').map(|choice| choice.trim_start_matches('=').chars().count()).max()
    };
    let texts = moodle_texts(json!({"pile_count": 3, "max_size": 15}), "cloze");
    assert!(
        texts.iter().any(|text| text.contains("=none")) && texts.iter().any(|text| text.contains("=take"))
    );
    assert!(texts.iter().all(|text| width(text) == width(&texts[0])), "{texts:#?}");
}

#[test]
fn a_split_counts_in_either_order_and_a_blank_stays_under_1000_spellings() {
    let kayles = |piles: u64, least: u64, most: u64| json!({"ruleset": "kayles", "pile_count": piles, "min_size": least, "max_size": most, "status": "win"});
    let text = &moodle_texts(kayles(1, 15, 15), "cloze")[0];
    assert!(
        ["-> 1, 13", "-> 13, 1"].iter().all(|order| blanks(text)[1].contains(&(*order).to_owned())),
        "{text}"
    );
    let texts = moodle_texts(kayles(10, 50, 100), "cloze");
    let longest = texts.iter().map(|text| text.matches('~').count()).max();
    assert!(
        (Some(900)..Some(1_000)).contains(&longest) && texts[0].contains("Keep the piles in their order")
    );
    let any_large_take =
        json!({"ruleset": "-k for k in 1..n; win if total <= 1500", "min_size": 1_600, "max_size": 1_700});
    assert!(!moodle_texts(any_large_take, "essay").is_empty());
}

#[test]
fn moodles_filters_are_kept_from_the_words() {
    let text = &moodle_texts(json!({"m": 3}), "cloze")[0];
    assert!(text.starts_with(r#"<p><span class="nolink">A pile has"#), "{text}");
}
