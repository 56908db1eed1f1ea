//! `/v1/graph`, `/v1/kernel` and `/v1/kernel/sum`, against the definitions.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{for_random_positions, get, post};

/// The successors of each vertex.
type Graph = Vec<BTreeSet<usize>>;

fn random_graph(random: &mut Rng, most: usize, acyclic: bool) -> Graph {
    let (count, density) = (random.usize(1..=most), random.f64() * 0.5);
    let mut graph = vec![BTreeSet::new(); count];
    let (loops, two_way) = (random.bool(), random.u8(..4) == 0);
    for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
        if random.f64() < density && if acyclic { from > to } else { loops || from != to } {
            graph[from].insert(to);
            if two_way && !acyclic {
                graph[to].insert(from);
            }
        }
    }
    graph
}

fn arcs(graph: &Graph) -> Vec<[usize; 2]> {
    graph
        .iter()
        .enumerate()
        .flat_map(|(from, successors)| successors.iter().map(move |&to| [from, to]))
        .collect()
}

fn request(graph: &Graph) -> Value {
    json!({"arcs": arcs(graph), "vertices": (0..graph.len()).collect::<Vec<_>>()})
}

/// Tries every subset. In misère play the dead ends are no part of the graph.
fn kernels_by_definition(graph: &Graph, misere: bool) -> BTreeSet<Vec<usize>> {
    let is_kernel = |subset: &u32| {
        let inside = |vertex: &usize| subset >> vertex & 1 == 1;
        graph.iter().enumerate().all(|(vertex, successors)| {
            if misere && successors.is_empty() {
                !inside(&vertex)
            } else {
                inside(&vertex) != successors.iter().any(inside)
            }
        })
    };
    (0..1_u32 << graph.len())
        .filter(is_kernel)
        .map(|subset| (0..graph.len()).filter(|vertex| subset >> vertex & 1 == 1).collect())
        .collect()
}

/// Round k decides the vertices whose result can be forced within k moves. The rest are draws.
fn outcomes_by_rounds(graph: &Graph, misere: bool) -> Vec<(&'static str, Option<usize>)> {
    let mut outcomes = vec![("draw", None); graph.len()];
    for round in 0..=graph.len() {
        let before = outcomes.clone();
        for (vertex, successors) in graph.iter().enumerate().filter(|(vertex, _)| before[*vertex].1.is_none())
        {
            if (misere && successors.is_empty()) || successors.iter().any(|&next| before[next].0 == "loss") {
                outcomes[vertex] = ("win", Some(round));
            } else if successors.iter().all(|&next| before[next].0 == "win") {
                outcomes[vertex] = ("loss", Some(round));
            }
        }
    }
    outcomes
}

fn grundy_by_rounds(graph: &Graph) -> Vec<Option<usize>> {
    let mut values = vec![None; graph.len()];
    for vertex in (0..graph.len()).cycle().take(graph.len().pow(2)) {
        let reached: Option<Vec<usize>> = graph[vertex].iter().map(|&next| values[next]).collect();
        values[vertex] = reached.and_then(|reached| (0..).find(|value| !reached.contains(value)));
    }
    values
}

/// The graph that a reply shows, numbered in the reply's order, and the number of each name.
fn graph_of(reply: &Value) -> (Graph, HashMap<&Value, usize>) {
    let number: HashMap<&Value, usize> =
        items(&reply["vertices"]).iter().map(|vertex| &vertex["name"]).zip(0..).collect();
    let mut graph = vec![BTreeSet::new(); number.len()];
    let listed: Vec<[usize; 2]> =
        items(&reply["arcs"]).iter().map(|arc| [number[&arc[0]], number[&arc[1]]]).collect();
    listed.iter().for_each(|&[from, to]| _ = graph[from].insert(to));
    assert_eq!(listed, arcs(&graph), "arcs come once, in the order of their vertices");
    (graph, number)
}

fn check_labels(reply: &Value, misere: bool) {
    let (graph, number) = graph_of(reply);
    let (outcomes, grundy) = (outcomes_by_rounds(&graph, misere), grundy_by_rounds(&graph));
    for (at, vertex) in items(&reply["vertices"]).iter().enumerate() {
        let (status, length) = outcomes[at];
        assert_eq!(
            json!([vertex["status"], vertex["length"], vertex["grundy"]]),
            json!([status, length, grundy[at]]),
            "{reply}"
        );
        let left = [("win", "loss"), ("loss", "win"), ("draw", "draw")]
            .into_iter()
            .find(|pair| pair.0 == status)
            .map(|pair| pair.1);
        let is_best = |next: &&usize| {
            Some(outcomes[**next].0) == left && outcomes[**next].1.map(|length| length + 1) == length
        };
        assert_eq!(number.get(&vertex["best_move"]), graph[at].iter().find(is_best), "{reply}");
    }
}

fn arc_names(reply: &Value) -> BTreeSet<String> {
    items(&reply["arcs"]).iter().map(Value::to_string).collect()
}

fn cycle(first: usize, length: usize) -> Vec<[usize; 2]> {
    (0..length).map(|step| [first + step, first + (step + 1) % length]).collect()
}

#[test]
fn kernels_equal_those_found_by_trying_every_subset() {
    let mut random = Rng::with_seed(9);
    let mut counts_seen = BTreeSet::new();
    for round in 0..6_000 {
        let (sent, misere) = (random_graph(&mut random, 10, round % 4 == 0), random.bool());
        let reply = post(
            "/v1/kernel",
            &with(&request(&sent), json!({"convention": if misere { "misere" } else { "normal" }})),
        );
        assert_eq!(
            arc_names(&reply),
            arcs(&sent).iter().map(|arc| json!(arc.map(|end| end.to_string())).to_string()).collect()
        );
        check_labels(&reply, misere);

        let (graph, number) = graph_of(&reply);
        let kernels: Vec<Vec<usize>> = items(&reply["kernels"])
            .iter()
            .map(|kernel| items(kernel).iter().map(|name| number[name]).collect())
            .collect();
        assert_eq!(kernels, Vec::from_iter(kernels_by_definition(&graph, misere)), "{reply}");
        assert_eq!((graph.len(), &reply["kernels_complete"]), (sent.len(), &json!(true)));
        counts_seen.insert(kernels.len());
    }
    assert!(counts_seen.is_superset(&(0..6).collect()), "{counts_seen:?}");
}

#[test]
fn an_odd_cycle_has_no_kernel_and_an_even_one_two() {
    for length in (1..12).chain([99_999, 100_000]) {
        let reply = post("/v1/kernel", &json!({"arcs": cycle(0, length)}));
        assert_eq!(items(&reply["kernels"]).len(), if length % 2 == 0 { 2 } else { 0 });
        assert_eq!(reply["kernels_complete"], true);
        assert!(items(&reply["vertices"]).iter().all(|vertex| vertex["status"] == "draw"));
    }
}

#[test]
fn a_path_of_100_000_vertices_is_solved() {
    let reply = post("/v1/kernel", &json!({"arcs": (1..100_000).map(|to| [to - 1, to]).collect::<Vec<_>>()}));
    assert_eq!(
        reply["vertices"][0],
        json!({"name": "0", "status": "win", "grundy": 1, "length": 99_999, "best_move": "1"})
    );
    assert_eq!(items(&reply["kernels"][0]).len(), 50_000);
}

#[test]
fn the_list_of_kernels_is_complete_up_to_100() {
    // In a graph with every arc, each vertex alone is a kernel.
    for (count, complete) in [(100, true), (101, false)] {
        let graph: Graph = (0..count).map(|from| (0..count).filter(|&to| to != from).collect()).collect();
        let reply = post("/v1/kernel", &request(&graph));
        assert_eq!((items(&reply["kernels"]).len(), &reply["kernels_complete"]), (100, &json!(complete)));
    }
}

#[test]
fn one_odd_cycle_beside_many_even_ones_is_found_out() {
    let arcs: Vec<[usize; 2]> = (0..60).flat_map(|pair| cycle(2 * pair, 2)).chain(cycle(200, 3)).collect();
    let reply = post("/v1/kernel", &json!({"arcs": arcs}));
    assert_eq!(json!([reply["kernels"], reply["kernels_complete"]]), json!([[], true]));
}

#[test]
fn a_search_that_runs_out_of_steps_says_so() {
    // An odd cycle is tied to each of 60 even ones through a vertex that is never in a kernel,
    // so it fails anew for each of their 2^60 choices.
    let even =
        (0..60).flat_map(|pair| cycle(2 * pair, 2).into_iter().chain([[300, 2 * pair], [300, 2 * pair + 1]]));
    let arcs: Vec<[usize; 2]> = even.chain(cycle(200, 3)).chain([[200, 300]]).collect();
    let reply = post("/v1/kernel", &json!({"arcs": arcs}));
    assert_eq!(json!([reply["kernels"], reply["kernels_complete"]]), json!([[], false]));
}

#[test]
fn a_sum_has_the_arcs_of_its_definition_and_is_solved_as_a_whole() {
    let mut random = Rng::with_seed(10);
    for round in 0..600 {
        let (acyclic, misere) = (round % 2 == 0, round % 4 > 1);
        let parts: Vec<Graph> =
            (0..random.usize(1..=3)).map(|_| random_graph(&mut random, 4, acyclic)).collect();
        let graphs: Vec<Value> = parts.iter().map(request).collect();
        let reply = post(
            "/v1/kernel/sum",
            &json!({"graphs": graphs, "convention": if misere { "misere" } else { "normal" }}),
        );
        check_labels(&reply, misere);

        let tuple = |name: &Value| {
            name.as_str()
                .expect("a name")
                .split(',')
                .map(|part| part.parse().expect("a number"))
                .collect::<Vec<usize>>()
        };
        let name = |tuple: &[usize]| tuple.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let tuples: Vec<Vec<usize>> =
            items(&reply["vertices"]).iter().map(|vertex| tuple(&vertex["name"])).collect();
        assert_eq!(
            tuples.iter().collect::<BTreeSet<_>>().len(),
            parts.iter().map(Vec::len).product::<usize>()
        );
        let mut expected = BTreeSet::new();
        for (from, part) in tuples.iter().flat_map(|from| (0..parts.len()).map(move |part| (from, part))) {
            for &next in &parts[part][from[part]] {
                let mut to = from.clone();
                to[part] = next;
                expected.insert(json!([name(from), name(&to)]).to_string());
            }
        }
        assert_eq!(arc_names(&reply), expected);

        if acyclic && !misere {
            let values: Vec<_> = parts.iter().map(grundy_by_rounds).collect();
            let digit_sum = |tuple: &[usize]| {
                tuple.iter().zip(&values).fold(0, |sum, (&at, values)| sum ^ values[at].expect("no cycle"))
            };
            let kernel: Vec<String> =
                tuples.iter().filter(|tuple| digit_sum(tuple) == 0).map(|tuple| name(tuple)).collect();
            assert_eq!(reply["kernels"], json!([kernel]));
        }
    }
}

#[test]
fn the_graph_of_a_position_is_what_play_can_reach() {
    for_random_positions(11, 100, 2, |search, piles| {
        let reply = get("/v1/graph", &search.position(piles));
        let (graph, number) = graph_of(&reply);
        let name = |piles: &[u64]| json!(piles.iter().map(u64::to_string).collect::<Vec<_>>().join(","));
        assert_eq!(number[&name(piles)], 0);

        let (mut pending, mut reached) = (vec![piles.to_vec()], BTreeSet::new());
        while let Some(piles) = pending.pop() {
            let at = number[&name(&piles)];
            if !reached.insert(at) {
                continue;
            }
            let verdict = search.verdict(&piles);
            let vertex = &reply["vertices"][at];
            assert_eq!(
                json!([vertex["status"], vertex["length"]]),
                json!([search.status(&piles), verdict.length])
            );
            assert_eq!(items(&reply["kernels"][0]).contains(&vertex["name"]), !verdict.wins);
            let after = |chosen: &crate::search::Move| {
                [&piles[..chosen.pile - 1], &[chosen.leaves], &piles[chosen.pile..]].concat()
            };
            let next: Vec<Vec<u64>> = search.moves(&piles).iter().map(after).collect();
            assert!(
                graph[at].iter().copied().eq(next.iter().map(|piles| number[&name(piles)])),
                "by pile, then take"
            );
            pending.extend(next);
        }
        assert_eq!(reached.len(), graph.len());
    });
}
