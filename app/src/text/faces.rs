/// The faces that a player can have. Each is the name of a picture, and the id of its animal's name.
pub(crate) const FACES: [&str; 12] = [
    "face-rabbit",
    "face-panda",
    "face-peacock",
    "face-rhino",
    "face-owl",
    "face-elephant",
    "face-monkey",
    "face-deer",
    "face-yak",
    "face-parrot",
    "face-frog",
    "face-bear",
];
