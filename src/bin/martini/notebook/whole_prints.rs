//! Keeps a team's snippet complete on paper when it builds on what our print leaves out.

use super::{
    Notebook,
    chapters::Presence,
    form::{Form, Text},
    id::SnippetId,
    snippet::{Layer, Snippet},
};
use crate::language::rust::lexer::{Token, tokens};
use std::{collections::BTreeSet, sync::LazyLock};

/// The snippets that version 1 of the format printed whole.
const ONCE_WHOLE: &str = "\
    berlekamp_massey bit_convolve convolve_any det_any_mod extrapolate fft gauss_bits \
    gauss_float gauss_mod golden_section integrate interpolate kth_term kth_term_ntt \
    mat_inv_float matrix ntt poly_roots series simplex small_matrix solve_mod tridiagonal \
    binomial multinomial permutation_rank big_stack binary_search compress fast_hash fast_io \
    float_order interactive multiset next_permutation rng bitset fenwick fenwick_2d interval_set \
    lazy_segment_tree li_chao mo mo_tree ordered_set prefix_sums_2d rollback_union_find \
    segment_tree sparse_table treap union_find chomp chomp_board grundy mirror nim nim_mul \
    nim_product octal octal_period octal_plain retrograde wythoff angle circle_polygon circles \
    circumcircle closest_pair convex_hull delaunay enclosing_circle great_circle half_planes \
    hull3 hull_diameter hull_line in_hull in_polygon kd_tree lines manhattan_edges minkowski_sum \
    point point3 polygon polygon_cut polygon_union polyhedron_volume segments assignment \
    bellman_ford biconnected bipartite_matching dijkstra dinic directed_mst dominator_tree \
    edge_coloring euler_walk floyd_warshall general_matching global_min_cut gomory_hu kruskal \
    max_clique maximal_cliques min_cost_flow negative_cycle scc topological_order two_sat hex \
    tri big_int big_mul continued_fraction crt divisors euclid factor floor_sum fraction_search \
    is_prime linear_sieve mod_int mod_log mod_pow mod_sqrt montgomery perfect primitive_root \
    sieve count_queens count_queens_plain josephus magic_square nqueens tournament aho_corasick \
    lcp_array least_rotation manacher prefix_function string_hash suffix_array suffix_automaton \
    z_function bits divide_and_conquer_dp interval_cover knuth_dp lis lis_plain subset_sum \
    bottom_up centroids heavy_light lca link_cut virtual_tree";

pub fn was_printed_whole(id: &SnippetId) -> bool {
    static NAMES: LazyLock<BTreeSet<&str>> = LazyLock::new(|| ONCE_WHOLE.split(' ').collect());
    NAMES.contains(id.name.as_str())
}

/// Prints the full code of each of ours of which a team's snippet, that is on, names a missing part.
pub fn restore(notebook: &mut Notebook) {
    let placed = notebook
        .placed()
        .filter(|(_, presence)| *presence != Presence::Off)
        .map(|(snippet, _)| snippet);
    let mut lacking: Vec<&Snippet> = Vec::new();
    for user in placed.filter(|snippet| snippet.layer != Layer::Stock) {
        let words: BTreeSet<&str> = tokens(&user.printed.lines).map(|token| token.text).collect();
        let needs = user.printed.needs.iter().filter_map(|(id, _)| notebook.get(id).ok());
        lacking.extend(needs.filter(|need| {
            let on_paper = public_names(&need.printed);
            need.layer == Layer::Stock
                && public_names(&need.full).difference(&on_paper).any(|name| words.contains(name))
        }));
    }
    let whole = notebook.with_dependencies(&lacking, Text::Full).unwrap_or_default();
    let whole: BTreeSet<SnippetId> = whole.iter().map(|snippet| snippet.id.clone()).collect();
    for snippet in notebook.snippets.iter_mut().filter(|snippet| whole.contains(&snippet.id)) {
        snippet.printed = Form { text: Text::Printed, ..snippet.full.clone() };
    }
}

/// Of items, methods and fields.
fn public_names(form: &Form) -> BTreeSet<&str> {
    const KEYWORDS: [&str; 7] = ["const", "enum", "fn", "static", "struct", "trait", "type"];
    let words = tokens(&form.lines).filter(Token::is_code).map(|token| token.text);
    let words: Vec<&str> = words.filter(|word| !KEYWORDS.contains(word)).collect();
    let is_name = |word: &&str| word.starts_with(char::is_alphabetic);
    words.windows(2).filter(|pair| pair[0] == "pub").map(|pair| pair[1]).filter(is_name).collect()
}
