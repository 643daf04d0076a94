use super::Entry;
use super::recipe::Part::{Droop, Flap, Hold, Lead, Snap, Swing, Wag};
use super::recipe::Recipe;
use crate::motion::Axis::{Body, LeftAntenna, Pitch, Roll, X, Yaw, Z};

const JOY: Recipe = Recipe(3.0, &[Hold(Pitch, -10.0), Swing(Z, 6.0, 2.0), Swing(Roll, 9.0, 1.0), Flap(25.0, 2.0)]);
const THRILL: Recipe =
    Recipe(3.5, &[Hold(Z, 6.0), Swing(Z, 7.0, 2.0), Swing(Yaw, 20.0, 1.0), Swing(Body, 18.0, 1.0), Wag(28.0, 2.0)]);
const FONDNESS: Recipe =
    Recipe(4.0, &[Hold(X, 8.0), Hold(Pitch, -5.0), Swing(Roll, 14.0, 0.5), Droop(25.0), Wag(15.0, 0.5)]);
const BOW: Recipe = Recipe(3.0, &[Hold(Pitch, 20.0), Hold(Z, -6.0), Droop(45.0)]);
const INTEREST: Recipe = Recipe(3.0, &[Hold(X, 10.0), Hold(Roll, 9.0), Hold(Pitch, -6.0), Droop(-12.0)]);
const PONDERING: Recipe =
    Recipe(4.0, &[Hold(Pitch, -16.0), Hold(Yaw, 20.0), Hold(Roll, -8.0), Swing(LeftAntenna, 22.0, 1.0)]);
const PUZZLEMENT: Recipe = Recipe(3.5, &[Snap(Roll, 17.0, 0.4), Hold(X, -5.0), Hold(LeftAntenna, 55.0)]);
const SORROW: Recipe = Recipe(4.5, &[Hold(Pitch, 24.0), Hold(Z, -12.0), Swing(Yaw, 6.0, 0.4), Droop(125.0)]);
const LONGING: Recipe = Recipe(5.0, &[Hold(Pitch, 10.0), Swing(Yaw, 35.0, 0.25), Droop(95.0)]);
const FURY: Recipe =
    Recipe(3.0, &[Hold(X, 12.0), Hold(Pitch, 13.0), Swing(Yaw, 6.0, 3.0), Droop(55.0), Flap(10.0, 3.0)]);
const DISDAIN: Recipe = Recipe(3.0, &[Hold(X, -12.0), Hold(Yaw, -35.0), Hold(Pitch, -12.0), Droop(70.0)]);
const FEAR: Recipe = Recipe(
    3.5,
    &[Hold(X, -12.0), Hold(Z, -18.0), Hold(Pitch, 10.0), Swing(Roll, 3.0, 4.0), Droop(100.0), Wag(6.0, 4.0)],
);
const UNEASE: Recipe = Recipe(3.5, &[Hold(Z, -6.0), Snap(Yaw, 16.0, 0.6), Droop(35.0), Wag(9.0, 3.0)]);
const ASTONISHMENT: Recipe = Recipe(2.0, &[Hold(X, -10.0), Hold(Z, 13.0), Hold(Pitch, -16.0), Droop(-20.0)]);
const SIGH: Recipe = Recipe(4.0, &[Swing(Z, 10.0, 0.25), Swing(Pitch, -13.0, 0.25), Droop(35.0)]);
const SHYNESS: Recipe =
    Recipe(3.5, &[Hold(Pitch, 18.0), Hold(Yaw, 28.0), Hold(Roll, 10.0), Swing(Body, 10.0, 0.6), Droop(70.0)]);
const FIDGET: Recipe = Recipe(3.0, &[Hold(Roll, -9.0), Swing(Pitch, 4.0, 2.5), Swing(LeftAntenna, 22.0, 2.5)]);
const DROWSINESS: Recipe =
    Recipe(5.0, &[Hold(Pitch, 16.0), Swing(Pitch, 9.0, 0.4), Hold(Roll, 9.0), Hold(Z, -14.0), Droop(110.0)]);
const COLLAPSE: Recipe =
    Recipe(5.0, &[Hold(Pitch, 24.0), Hold(Roll, 18.0), Hold(Z, -28.0), Lead(Yaw, 10.0, 0.6), Droop(155.0)]);
const JOLT: Recipe = Recipe(2.0, &[Hold(Z, 10.0), Swing(Roll, 7.0, 4.0), Flap(14.0, 4.0)]);
const NOD: Recipe = Recipe(2.0, &[Swing(Pitch, 14.0, 1.5), Flap(10.0, 1.5)]);
const SLOW_NOD: Recipe = Recipe(3.0, &[Hold(Roll, 6.0), Swing(Pitch, 11.0, 0.8)]);
const SHAKE: Recipe = Recipe(2.0, &[Swing(Yaw, 19.0, 1.5), Droop(20.0)]);
const SAD_SHAKE: Recipe = Recipe(3.5, &[Hold(Pitch, 18.0), Swing(Yaw, 16.0, 0.8), Droop(95.0)]);
const HELLO: Recipe =
    Recipe(3.0, &[Hold(Pitch, -8.0), Hold(Roll, -10.0), Hold(LeftAntenna, 25.0), Swing(LeftAntenna, 35.0, 1.5)]);

#[rustfmt::skip]
pub(super) const EMOTIONS: [Entry; 41] = [
    ("happy", "laughing2", JOY), ("excited", "dance3", THRILL), ("loving", "loving1", FONDNESS),
    ("grateful", "grateful1", BOW), ("success", "success1", JOY), ("greeting", "welcoming2", HELLO),
    ("welcoming", "welcoming2", HELLO), ("goodbye", "loving1", HELLO), ("helpful", "helpful1", INTEREST),
    ("attentive", "attentive1", INTEREST), ("thinking", "thoughtful1", PONDERING), ("confused", "confused1", PUZZLEMENT),
    ("uncertain", "uncertain1", PUZZLEMENT), ("surprised", "surprised1", ASTONISHMENT), ("amazed", "amazed1", ASTONISHMENT),
    ("calming", "calming1", SIGH), ("relief", "relief1", SIGH), ("sad", "sad1", SORROW),
    ("downcast", "downcast1", SORROW), ("lonely", "lonely1", LONGING), ("embarrassed", "shy1", SHYNESS),
    ("scared", "scared1", FEAR), ("anxious", "anxiety1", UNEASE), ("angry", "rage1", FURY),
    ("irritated", "irritated1", FIDGET), ("impatient", "impatient2", FIDGET), ("displeased", "displeased1", DISDAIN),
    ("disgusted", "disgusted1", DISDAIN), ("go_away", "go_away1", DISDAIN), ("bored", "boredom2", LONGING),
    ("tired", "exhausted1", DROWSINESS), ("sleepy", "sleep1", DROWSINESS), ("yes", "yes1", NOD),
    ("yes_understanding", "understanding2", SLOW_NOD), ("no", "no1", SHAKE), ("no_firm", "no1", SHAKE),
    ("no_sad", "no_sad1", SAD_SHAKE), ("no_excited", "no_excited1", SHAKE), ("electric", "electric1", JOLT),
    ("dying", "dying1", COLLAPSE), ("dance", "dance2", THRILL),
];
