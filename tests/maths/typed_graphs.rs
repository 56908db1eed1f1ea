//! A graph as people type it is the graph that they mean, or is refused.

use serde_json::{Value, json};

use crate::SERVICE;

fn arcs(typed: &str) -> Value {
    let (_, reply) = SERVICE.call("/v1/kernel", Some(typed.as_bytes()));
    let mut reply: Value = serde_json::from_slice(&reply).expect("JSON");
    if reply["code"].is_null() { reply["arcs"].take() } else { reply["code"].take() }
}

#[test]
fn lists_sentences_and_arcs_on_one_line_are_the_same_graph() {
    for typed in [
        "a->b b->c c->a",
        "a->b b->c c->a\n",
        "a->b\tb->c  c->a.\n",
        "a -> b b -> c c -> a\n",
        "a → b, b → c, c → a.",
        "a -> b; b -> c; c -> a.\n",
        "a -> b.\nb -> c.\nc -> a.\n",
        "1. a -> b\n2. b -> c\n3. c -> a\n",
        "1)a->b\r\n2)b->c\r\n3)c->a.",
        "1 a -> b\n2 b -> c\n3 c -> a\n",
        "- a -> b\n- b -> c\n• c -> a\n",
    ] {
        assert_eq!(arcs(typed), json!([["a", "b"], ["b", "c"], ["c", "a"]]), "{typed}");
    }
    assert_eq!(arcs("1. 5 -> 4\n2. 4 -> 3.\n"), json!([["5", "4"], ["4", "3"]]));
}

#[test]
fn names_that_only_look_like_those_stay_whole() {
    assert_eq!(arcs("1.5 -> 2.5\n"), json!([["1.5", "2.5"]]));
    assert_eq!(arcs("1 -> 2\n2 -> 3\n"), json!([["1", "2"], ["2", "3"]]));
    assert_eq!(arcs("a -> St.\nSt. -> b\n"), json!([["a", "St."], ["St.", "b"]]));
    assert_eq!(
        arcs("1 pile -> 2 piles\n2 piles -> end\n"),
        json!([["1 pile", "2 piles"], ["2 piles", "end"]])
    );
    assert_eq!(arcs("a->(1, 2)->b\n"), json!([["a", "(1, 2)"], ["(1, 2)", "b"]]));
    assert_eq!(arcs("a -> b c -> d\n"), "malformed_body");
}
