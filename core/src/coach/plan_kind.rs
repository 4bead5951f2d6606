//! The kinds of plan that a hint can give.

/// Declares the kinds once, each with the name of its message.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $name:literal,)*) => {
        /// The kinds of plan, from the most telling.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs, reason = "most names say it all")]
        pub enum PlanKind {
            $($(#[$doc])* $kind,)*
        }

        impl PlanKind {
            /// Every one, in that order.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The message `plan-NAME` words it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }
        }
    };
}

kinds! {
    Win = "win",
    Draw = "draw",
    /// Prey is given up, and whichever tiger takes it can then be shut in.
    Lure = "lure",
    /// Prey is given up, though another move would have kept it for now.
    Sacrifice = "sacrifice",
    /// Every move loses as many prey.
    LetGo = "let-go",
    /// Prey that was on offer is left so.
    KeepOffer = "keep-offer",
    FirstCapture = "first-capture",
    /// Counts the captures then still to make, which are two or more.
    Capture = "capture",
    /// One more capture will win.
    LastButOne = "last-but-one",
    /// Prey is saved by filling the point behind it.
    Block = "block",
    /// Prey is saved by moving it.
    Flee = "flee",
    /// Counts the tigers that can still move.
    ShutIn = "shut-in",
    /// A capture is passed over.
    Decline = "decline",
    /// Two or more are threatened, and every reply leaves a capture.
    Fork = "fork",
    /// Every reply leaves a capture.
    ForceCapture = "force-capture",
    Free = "free",
    Escape = "escape",
    /// The tigers could have forced a capture with their next move, and now cannot.
    StopFork = "stop-fork",
    /// A capture can be forced with two more moves.
    Hunt = "hunt",
    /// Counts the most moves that the win takes, this one too.
    CountDown = "count-down",
    Threaten = "threaten",
    /// A tiger had more moves, and is left with one.
    LeaveOneExit = "leave-one-exit",
    /// Counts the empty points to which no tiger can walk, which are more than they were.
    FenceOff = "fence-off",
    /// Counts the tigers' moves, which are fewer than they were.
    Cramp = "cramp",
    /// The piece ends next to prey that a tiger stands beside, on the point behind it.
    Cover = "cover",
    /// The piece ends where it cannot be jumped.
    Corner = "corner",
    /// Another piece is to take the point that this one leaves.
    MakeWay = "make-way",
    /// The piece ends where it can be jumped along one line only.
    Edge = "edge",
    Crossing = "crossing",
    /// Counts the tigers' moves, which are more than they were.
    GainRoom = "gain-room",
    /// The piece ends beside these of its own side.
    Join = "join",
    /// The tiger ends with no other beside it.
    Spread = "spread",
    /// The piece ends beside these of the other side.
    CloseIn = "close-in",
    /// These tigers stay trapped.
    KeepShut = "keep-shut",
    /// The prey ends with no tiger beside it.
    KeepAway = "keep-away",
    /// The tigers have no capture.
    Safe = "safe",
    /// Counts the moves that the tiger which moved will have.
    KeepMoving = "keep-moving",
    /// In a lost game, nothing holds out longer.
    Resist = "resist",
    /// Nothing more can be said than that the search prefers it.
    Best = "best",
}

impl PlanKind {
    /// A hint that kept quiet about these would mislead.
    pub(super) fn must_be_told(self) -> bool {
        self <= Self::LetGo
    }

    pub(super) fn is_urgent(self) -> bool {
        self <= Self::ShutIn
    }
}
