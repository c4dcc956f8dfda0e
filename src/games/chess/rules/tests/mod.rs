//! Tests of the core through its public interface.

mod examples;
mod properties;

use std::sync::Arc;

use super::testing::game;
use super::*;

const FAIRY_VARIANT: &str = r#"name = "Menagerie"
start = "rxdgkhsr/pppppppp/8/8/8/PPPPPPPP/RXDGKHSR w KQkq - 0 1"
promote = "QXG"
pieces.X = { name = "Cannon", moves = "mRcpR" }
pieces.D = { name = "Rider", moves = "NN" }
pieces.G = { name = "Cricket", moves = "gQ" }
pieces.H = { name = "Horse", moves = "nNnZ" }
pieces.S = { name = "Squire", moves = "fK", when.beside-own-king = "pB" }
"#;

fn variant(id: &str) -> Arc<Variant> {
    Variant::built_in(id).unwrap()
}

#[test]
fn perft_counts_match_the_known_ones() {
    let known = [
        ("standard", "start", 4, 197_281),
        ("standard", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97_862),
        ("standard", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", 4, 43_238),
        ("chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326_672),
        ("frontier", "start", 4, 236_668),
        ("frontier", "4k2r/p2q1p1p/6p1/mPpPK3/8/2N2E2/P4PPP/M5FR w k c6 0 1", 3, 17_875),
        ("glinski", "start", 3, 137_858),
        (
            "glinski",
            "white: Kb5 Nh4 Pc2 Pe5; black: Kg10 Rk1 Pd4 Pf5 Pi7; turn: white; en-passant: f6",
            3,
            13_416,
        ),
        ("wellisch", "start", 4, 166_680),
        ("wellisch", "white: Kb1 Nf10 Pb2; red: Kl1 Qf9 Pk7; black: Kf11 Qi3 Pc5; turn: white", 5, 39_583),
        ("wellisch", "white: Kd1 Rc3 Nf9; red: Kl4 Nh6 Pg3; black: Kf11; turn: white", 4, 13_415),
        ("checkers-russian", "W:Wb6,c1,e1:Ba7,c7,f6,g3,h8", 8, 11_008),
        ("checkers-english", "start", 6, 36_768),
        ("checkers-international", "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46", 4, 5432),
    ];
    for (id, position, depth, count) in known {
        let game = game(id, position, "");
        assert_eq!(game.variant().perft(game.position(), depth), count, "{id} {position}");
    }
}
