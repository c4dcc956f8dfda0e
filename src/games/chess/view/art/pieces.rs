//! The pieces' outlines, as SVG path data in a box of 100 by 100.

use Part::{Body, Crown, Groove, Line, Spot};

/// One path of a piece. Later parts cover earlier ones.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    /// Filled in the army's colour, with a dark outline.
    Body(&'static str),
    /// A stroke that contrasts with the body.
    Line(&'static str),
    /// A faint stroke.
    Groove(&'static str),
    /// A filled shape that contrasts with the body, such as an eye.
    Spot(&'static str),
    Crown(&'static str),
}

/// A piece's shape, with the name under which `sprites.txt` has its small sizes.
#[derive(Debug)]
pub struct Design {
    pub name: &'static str,
    pub parts: &'static [Part],
}

const BASE_TOP: Part = Body("M30 74h40q3 0 3 3v4H27v-4q0-3 3-3z");
pub const BASE: Part = Body("M25 80h50q5 0 5 6v2q0 2-2 2H22q-2 0-2-2v-2q0-6 5-6z");
const DISC_EDGE: Part = Body("M12 47v7a38 36 0 0 0 76 0v-7z");
const DISC: Part = Body("M50 11a38 36 0 1 0 0 72 38 36 0 1 0 0-72z");

pub const PAWN: Design = Design {
    name: "pawn",
    parts: &[
        Body("M32 80q12-10 12-29h12q0 19 12 29z"),
        Body("M50 20a12.5 12.5 0 1 0 .01 0z"),
        Body("M39 44h22a3.5 3.5 0 0 1 0 7H39a3.5 3.5 0 0 1 0-7z"),
        Body("M31 79h38q6 0 6 7v2q0 2-2 2H27q-2 0-2-2v-2q0-7 6-7z"),
    ],
};

pub const KNIGHT: Design = Design {
    name: "knight",
    parts: &[
        Body(
            "M31 75\
         c0-13 14-18 19-29-5 4-10 4-14 7-3 3-4 8-9 8-5 0-12-4-11-10 2-7 8-12 11-19 2-6 6-9 10-11\
         l1-12 9 9c20 0 31 16 30 36-.3 8-3 15-6 21z",
        ),
        Spot("M37 30a2.8 2.8 0 1 0 .01 0z"),
        Spot("M23.5 48a1.7 1.7 0 1 0 .01 0z"),
        Line("M54 26c11 4 16 17 14 34"),
        BASE_TOP,
        BASE,
    ],
};

pub const BISHOP: Design = Design {
    name: "bishop",
    parts: &[
        Body("M35 75q7-5 7-12h16q0 7 7 12z"),
        Body("M50 17c-11 8-20 18-20 28 0 7 4 12 9 14h22c5-2 9-7 9-14 0-10-9-20-20-28z"),
        Body("M37 58h26a3.5 3.5 0 0 1 0 7H37a3.5 3.5 0 0 1 0-7z"),
        Body("M50 8a5 5 0 1 0 .01 0z"),
        Spot("M59 26l4 4-12 17-4-3z"),
        BASE_TOP,
        BASE,
    ],
};

pub const ROOK: Design = Design {
    name: "rook",
    parts: &[
        Body("M32 75l3-36h30l3 36z"),
        Body("M26 15h11v9h7.5v-9h11v9H63v-9h11v18l-8 8H34l-8-8z"),
        Line("M35 41h30"),
        BASE_TOP,
        BASE,
    ],
};

pub const QUEEN: Design = Design {
    name: "queen",
    parts: &[
        Body("M31 75L14 33l18 19-.5-30L44 48l6-31 6 31 12.5-26-.5 30 18-19-17 42z"),
        Body(
            "M13 25a5 5 0 1 0 0 10 5 5 0 1 0 0-10zM31 13a5 5 0 1 0 0 10 5 5 0 1 0 0-10zM50 8\
         a5 5 0 1 0 0 10 5 5 0 1 0 0-10zM69 13a5 5 0 1 0 0 10 5 5 0 1 0 0-10zM87 25\
         a5 5 0 1 0 0 10 5 5 0 1 0 0-10z",
        ),
        Line("M33 66q17-5 34 0"),
        BASE_TOP,
        BASE,
    ],
};

pub const KING: Design = Design {
    name: "king",
    parts: &[
        Body("M46.5 6h7v7h7.5v7h-7.5v12h-7V20H39v-7h7.5z"),
        Body("M50 28c-8 0-10 8-8 15l8 16 8-16c2-7 0-15-8-15z"),
        Body(
            "M31 75\
         c-1-10-16-14-16-27 0-8 6-13 14-13 10 0 18 8 21 18 3-10 11-18 21-18 8 0 14 5 14 13 0 13-15 17-16 27\
         z",
        ),
        Line("M33 66q17-5 34 0M50 54v9"),
        BASE_TOP,
        BASE,
    ],
};

/// A pickaxe.
pub const MINER: Design = Design {
    name: "miner",
    parts: &[
        Body("M45 20h10l1 46H44z"),
        Body("M32 75q2-13 18-13t18 13z"),
        Body("M11 44C17 25 32 16 50 16s33 9 39 28C78 34 65 30 50 30S22 34 11 44z"),
        Body("M44 11h12q2 0 2 2v20q0 2-2 2H44q-2 0-2-2V13q0-2 2-2z"),
        Spot("M50 20a3 3 0 1 0 .01 0z"),
        BASE_TOP,
        BASE,
    ],
};

/// A perched falcon.
pub const FALCONER: Design = Design {
    name: "falconer",
    parts: &[
        Body("M47 60h11v15H47z"),
        Body(
            "M58 11c7-1 13 1 16 5 6 1 9 5 8 11-3-2-6-3-10-2 7 15 3 33-13 41-5 3-11 3-17 2L22 76\
         l-11-5 14-14c4-15 10-24 21-30 0-9 4-15 12-16z",
        ),
        Spot("M58 17l11 2c-1 6-9 6-11-2z"),
        Line("M53 33c11 6 8 22-8 26l-12 3M51 43L40 53"),
        BASE_TOP,
        BASE,
    ],
};

/// A swallow-tailed banner.
pub const ENVOY: Design = Design {
    name: "envoy",
    parts: &[
        Body("M36 19c13-7 25 7 49-1L73 36l12 15c-24 8-36-6-49 1z"),
        Body("M31 16h8v59h-8z"),
        Body("M35 7a5.5 5.5 0 1 0 .01 0z"),
        Spot("M56 27l7 8.5-7 8.5-7-8.5z"),
        BASE_TOP,
        BASE,
    ],
};

/// A shield, which bears a letter.
pub const TOKEN: Design = Design {
    name: "token",
    parts: &[
        Body("M50 9c8 5 18 7 28 7v27c0 17-10 28-22 33H44C32 71 22 60 22 43V16c10 0 20-2 28-7z"),
        BASE_TOP,
        BASE,
    ],
};

pub const MAN: Design = Design {
    name: "man",
    parts: &[
        DISC_EDGE,
        DISC,
        Groove("M50 20a28.5 27 0 1 0 0 54 28.5 27 0 1 0 0-54zM50 31a17 16 0 1 0 0 32 17 16 0 1 0 0-32z"),
    ],
};

pub const CROWNED: Design = Design {
    name: "crowned",
    parts: &[DISC_EDGE, DISC, Crown("M32 64l-6-28 14 11 10-20 10 20 14-11-6 28z")],
};
