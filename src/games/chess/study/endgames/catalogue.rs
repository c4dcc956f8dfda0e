//! The drills, from easy to hard within each group.

use super::drill::{Drill, Goal};

const MATES: &str = "Basic mates";
const PAWNS: &str = "King and pawn";
const QUEENS: &str = "Queen endings";
const ROOKS: &str = "Rook endings";
const BISHOPS: &str = "Bishop endings";

const PROMOTE: Goal = Goal::Win("promote the pawn safely");
const WIN_PAWN: Goal = Goal::Win("win the pawn");
const WIN_ROOK: Goal = Goal::Win("win the rook or mate");

pub static DRILLS: [Drill; 28] = [
    Drill {
        id: "two-rooks",
        group: MATES,
        name: "Two rooks",
        fen: "8/8/8/4k3/8/8/8/R3K2R w - -",
        goal: Goal::Mate,
        main_line: "",
        explanation: "One rook guards a rank so that the king cannot come back, and the other checks on \
            the next. Take turns up to the edge. When the king comes near a rook, swing it to \
            the far side.",
    },
    Drill {
        id: "queen",
        group: MATES,
        name: "Queen",
        fen: "8/8/8/4k3/8/8/8/3QK3 w - -",
        goal: Goal::Mate,
        main_line: "",
        explanation: "Keep the queen a knight's move from the king, and it runs out of room. Once it is on \
            the edge, leave it two squares, or it may be stalemate. Then bring your own king up.",
    },
    Drill {
        id: "rook",
        group: MATES,
        name: "Rook",
        fen: "8/8/8/4k3/8/8/8/R3K3 w - -",
        goal: Goal::Mate,
        main_line: "",
        explanation: "The rook shuts the king in a box, and your king helps to make the box smaller. Check \
            when the kings face each other. If they do not, a waiting move with the rook helps.",
    },
    Drill {
        id: "two-bishops",
        group: MATES,
        name: "Two bishops",
        fen: "8/8/8/4k3/8/8/8/2B1KB2 w - -",
        goal: Goal::Mate,
        main_line: "",
        explanation: "Side by side, the bishops make a wall that the king cannot cross. Move it forward \
            with your king's help, to the edge and then to any corner. Watch for stalemate.",
    },
    Drill {
        id: "bishop-and-knight-corner",
        group: MATES,
        name: "Out of the wrong corner",
        fen: "7k/8/5K2/4NB2/8/8/8/8 w - -",
        goal: Goal::Mate,
        main_line: "Nf7+ Kg8 Bg6 Kf8 Bh7 Ke8 Ne5 Kd8 Ke6 Kc7 Nd7",
        explanation: "Bishop and knight can force mate only in a corner of the bishop's colour. Drive the \
            king along the edge to a8. The knight draws a W: f7, e5, d7, c5, b7. The bishop \
            guards the light squares.",
    },
    Drill {
        id: "bishop-and-knight",
        group: MATES,
        name: "Bishop and knight",
        fen: "8/8/8/4k3/8/8/8/4KBN1 w - -",
        goal: Goal::Mate,
        main_line: "",
        explanation: "Take the centre with all three pieces. The king will run to a dark corner, where it \
            is safe. Drive it from there along the edge to a light one. You have 50 moves, and \
            few to spare.",
    },
    Drill {
        id: "square-of-the-pawn",
        group: PAWNS,
        name: "The square of the pawn",
        fen: "8/8/8/8/P4k2/8/8/7K b - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "Picture a square with one side from the pawn to its last rank: here a4, a8, e8, e4. \
            A king that can step into that square catches the pawn.",
    },
    Drill {
        id: "king-on-the-sixth",
        group: PAWNS,
        name: "King on the sixth rank",
        fen: "4k3/8/4K3/4P3/8/8/8/8 w - -",
        goal: PROMOTE,
        main_line: "Kd6 Kd8 e6 Ke8 e7 Kf7 Kd7",
        explanation: "With the king on the sixth rank in front of its pawn, it does not matter who is to \
            move. Step aside and push. The pawn has to reach the seventh rank without giving \
            check.",
    },
    Drill {
        id: "opposition",
        group: PAWNS,
        name: "The opposition",
        fen: "8/4k3/8/8/3KP3/8/8/8 w - -",
        goal: PROMOTE,
        main_line: "",
        explanation: "When the kings face each other one square apart, the one to move has to give way. \
            Face the king, then walk past it on the other side. Lead with your king and save the \
            pawn's moves.",
    },
    Drill {
        id: "key-squares",
        group: PAWNS,
        name: "Key squares",
        fen: "5k2/8/8/8/8/2P5/8/3K4 w - -",
        goal: PROMOTE,
        main_line: "",
        explanation: "The pawn promotes if your king reaches one of the three squares two ranks ahead of \
            it: b5, c5 or d5. Head for the one that is furthest from the other king.",
    },
    Drill {
        id: "knights-pawn",
        group: PAWNS,
        name: "The knight's pawn",
        fen: "6k1/8/6K1/6P1/8/8/8/8 w - -",
        goal: PROMOTE,
        main_line: "",
        explanation: "Next to the corner the defender has a stalemate trick. Take your king to the side of \
            the edge, so that the other king has to come out towards the centre.",
    },
    Drill {
        id: "straight-back",
        group: PAWNS,
        name: "Retreat straight back",
        fen: "8/8/8/4k3/4P3/4K3/8/8 b - -",
        goal: Goal::Draw,
        main_line: "Ke6 Kd4 Kd6 e5+ Ke6 Ke4 Ke7 Kd5 Kd7 e6+ Ke7 Ke5 Ke8 Kd6 Kd8 e7+ Ke8 Ke6",
        explanation: "Stay in front of the pawn. When you must give ground, go straight back. Then you can \
            face the other king on whichever side it steps forward.",
    },
    Drill {
        id: "defending-opposition",
        group: PAWNS,
        name: "Keep the king out",
        fen: "8/4k3/8/8/4K3/4P3/8/8 b - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "White wins if the king reaches d5, e5 or f5. Take the opposition, and follow the \
            king from side to side. Once the pawn comes level with its king, stay in front of \
            it.",
    },
    Drill {
        id: "rooks-pawn",
        group: PAWNS,
        name: "The rook's pawn",
        fen: "8/8/K2k4/P7/8/8/8/8 b - -",
        goal: Goal::Draw,
        main_line: "Kc7 Ka7 Kc8",
        explanation: "Against a rook's pawn it is enough to reach c7 or c8. From there you either get to \
            the corner, or shut the other king in on the edge, in front of its own pawn.",
    },
    Drill {
        id: "trebuchet",
        group: PAWNS,
        name: "The trebuchet",
        fen: "8/8/2K5/4p3/4P3/6k1/8/8 w - -",
        goal: PROMOTE,
        main_line: "",
        explanation: "With kings on d5 and f4, whoever is to move loses a pawn. So attack the pawn from \
            another square first, and step onto d5 only when the other king stands on f4.",
    },
    Drill {
        id: "reti",
        group: PAWNS,
        name: "Réti's study",
        fen: "7K/8/k1P5/7p/8/8/8/8 w - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "The black pawn looks out of reach, and yours looks lost. But a king on the diagonal \
            nears both at once. If Black spends moves on your pawn, you catch the other one.",
    },
    Drill {
        id: "queen-against-pawn",
        group: QUEENS,
        name: "Against a centre pawn",
        fen: "1Q6/1K6/8/8/8/8/3pk3/8 w - -",
        goal: WIN_PAWN,
        main_line: "",
        explanation: "Come closer with checks and pins until the king has to step in front of its pawn. \
            That gives your own king one free move. Repeat until it has arrived.",
    },
    Drill {
        id: "bishops-pawn",
        group: QUEENS,
        name: "The bishop's pawn holds",
        fen: "8/8/K7/8/8/1Q6/2p5/1k6 b - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "Do not step in front of the pawn, which would give the white king time to come. Go \
            into the corner: if the queen then takes the pawn, it is stalemate.",
    },
    Drill {
        id: "queen-against-rook",
        group: QUEENS,
        name: "Against a rook",
        fen: "1k6/1r6/2K5/Q7/8/8/8/8 w - -",
        goal: WIN_ROOK,
        main_line: "Qe5+ Ka8 Qa1+ Kb8 Qa5",
        explanation: "If Black were to move, the rook would have to leave its king. Lose a move with a \
            triangle of the queen: e5, a1, a5. Then check until you fork king and rook.",
    },
    Drill {
        id: "cutting-off",
        group: ROOKS,
        name: "Cut the king off",
        fen: "7K/8/1pk5/8/8/8/8/6R1 w - -",
        goal: WIN_PAWN,
        main_line: "Rg5 b5 Kg7 b4 Kf6 b3 Rg3 b2 Rb3",
        explanation: "Put the rook on the fifth rank, and the king cannot go with its pawn. If the pawn \
            runs alone, attack it when it reaches the third rank. If it waits, bring your king.",
    },
    Drill {
        id: "seventh-rank-skewer",
        group: ROOKS,
        name: "The skewer",
        fen: "R7/P4k2/8/8/8/8/6K1/r7 w - -",
        goal: Goal::Win("win the rook or promote"),
        main_line: "Rh8 Rxa7 Rh7+",
        explanation: "Your rook seems tied to the pawn, but the black king has left its safe squares, g7 \
            and h7. Give the pawn up in such a way that a check along the seventh rank wins the \
            rook.",
    },
    Drill {
        id: "lucena",
        group: ROOKS,
        name: "Lucena position",
        fen: "1K1k4/1P6/8/8/8/8/r7/2R5 w - -",
        goal: PROMOTE,
        main_line: "Rd1+ Ke7 Rd4 Ra1 Kc7 Rc1+ Kb6 Rb1+ Kc6 Rc1+ Kb5 Rb1+ Rb4",
        explanation: "Your king needs shelter from checks. Drive the other king a file further away, and \
            put your rook on the fourth rank. Then walk out, and block the last check with the \
            rook: the bridge.",
    },
    Drill {
        id: "philidor",
        group: ROOKS,
        name: "Philidor position",
        fen: "4k3/1R6/8/3KP3/8/8/8/7r b - -",
        goal: Goal::Draw,
        main_line: "Rh6 e6 Rh1 Kd6 Rd1+",
        explanation: "Hold the sixth rank with your rook, so that the king cannot come forward. When the \
            pawn steps onto that rank, the king has lost its shelter. Go far behind it and keep \
            checking.",
    },
    Drill {
        id: "back-rank-defence",
        group: ROOKS,
        name: "The back-rank defence",
        fen: "1r4k1/R7/6PK/8/8/8/8/8 b - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "Against a knight's pawn or a rook's pawn you can simply wait, with the king in front \
            and the rook on the back rank. White has no room to attack from the other side.",
    },
    Drill {
        id: "vancura",
        group: ROOKS,
        name: "Vančura position",
        fen: "R7/6k1/P4r2/8/2K5/8/8/8 b - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "Attack the pawn from the side, which ties the white rook to it. When the king comes \
            to guard it, check from the side. If the pawn goes to a7, get behind it. Keep your \
            king on g7 or h7.",
    },
    Drill {
        id: "saavedra",
        group: ROOKS,
        name: "Saavedra's study",
        fen: "8/8/1KP5/3r4/8/8/8/k7 w - -",
        goal: Goal::Win("win"),
        main_line: "c7 Rd6+ Kb5 Rd5+ Kb4 Rd4+ Kb3 Rd3+ Kc2 Rd4 c8=R Ra4 Kb3",
        explanation: "Push the pawn, and walk down the b-file away from the checks. Cross to the c-file \
            only when the rook cannot get behind you. Then look twice before you take a queen.",
    },
    Drill {
        id: "wrong-bishop",
        group: BISHOPS,
        name: "The wrong bishop",
        fen: "8/4k3/8/6KP/8/3B4/8/8 b - -",
        goal: Goal::Draw,
        main_line: "",
        explanation: "The bishop cannot attack h8, where the pawn would promote. Get your king to that \
            corner and stay next to it. White can stalemate you there, but never drive you out.",
    },
    Drill {
        id: "bishop-against-rook",
        group: BISHOPS,
        name: "Against a rook",
        fen: "7k/R7/6K1/8/8/1b6/8/8 b - -",
        goal: Goal::Draw,
        main_line: "Bc4 Ra8+ Bg8",
        explanation: "Keep your king in a corner that your bishop cannot reach. Block a check on the back \
            rank with the bishop. If the rook then keeps the pin, it is stalemate.",
    },
];
