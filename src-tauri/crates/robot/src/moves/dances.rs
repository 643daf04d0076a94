use super::Entry;
use super::recipe::Part::{self, Flap, Hold, Lead, Snap, Swing, Wag};
use super::recipe::Recipe;
use crate::motion::Axis::{Body, Pitch, Roll, X, Y, Yaw, Z};

const fn dance(name: &'static str, parts: &'static [Part]) -> Entry {
    (name, name, Recipe(4.0, parts))
}

#[rustfmt::skip]
pub(super) const DANCES: [Entry; 20] = [
    dance("simple_nod", &[Swing(Pitch, 16.0, 1.0), Flap(20.0, 1.0)]),
    dance("head_tilt_roll", &[Swing(Roll, 18.0, 0.75), Wag(25.0, 0.75)]),
    dance("side_to_side_sway", &[Swing(Y, 16.0, 0.75), Swing(Roll, -9.0, 0.75), Wag(30.0, 0.75)]),
    dance("dizzy_spin", &[Swing(Roll, 15.0, 1.0), Lead(Pitch, 15.0, 1.0), Wag(35.0, 1.0)]),
    dance("stumble_and_recover", &[Snap(Roll, 14.0, 0.25), Swing(Pitch, 10.0, 0.75), Swing(Yaw, 18.0, 0.5), Flap(30.0, 1.25)]),
    dance("headbanger_combo", &[Hold(Pitch, 6.0), Swing(Pitch, 15.0, 1.75), Swing(Z, -6.0, 1.75), Flap(30.0, 1.75)]),
    dance("interwoven_spirals", &[Swing(Roll, 12.0, 0.5), Lead(Pitch, 12.0, 0.75), Swing(Yaw, 24.0, 0.25), Wag(30.0, 1.0)]),
    dance("sharp_side_tilt", &[Snap(Roll, 18.0, 0.5), Wag(-30.0, 0.5)]),
    dance("side_peekaboo", &[Hold(Z, -12.0), Lead(Z, 10.0, 1.0), Snap(Y, 12.0, 0.5), Snap(Roll, -12.0, 0.5), Flap(30.0, 1.0)]),
    dance("yeah_nod", &[Swing(Pitch, 12.0, 1.5), Swing(Pitch, 5.0, 0.75), Flap(25.0, 1.5)]),
    dance("uh_huh_tilt", &[Swing(Pitch, 9.0, 1.5), Swing(Roll, 13.0, 0.75), Wag(20.0, 1.5)]),
    dance("neck_recoil", &[Hold(X, -6.0), Snap(X, 9.0, 0.75), Snap(Pitch, 8.0, 0.75), Flap(25.0, 0.75)]),
    dance("chin_lead", &[Swing(X, 14.0, 1.0), Lead(Pitch, -12.0, 1.0), Flap(15.0, 1.0)]),
    dance("groovy_sway_and_roll", &[Swing(Y, 14.0, 0.5), Lead(Roll, 14.0, 0.5), Swing(Pitch, 5.0, 2.0), Swing(Body, 18.0, 0.5), Wag(30.0, 1.0)]),
    dance("chicken_peck", &[Swing(X, 11.0, 1.75), Swing(Pitch, 12.0, 1.75), Flap(20.0, 1.75)]),
    dance("side_glance_flick", &[Snap(Yaw, 20.0, 0.5), Flap(20.0, 2.0)]),
    dance("polyrhythm_combo", &[Swing(Yaw, 18.0, 0.75), Swing(Pitch, 11.0, 1.125), Wag(25.0, 1.5)]),
    dance("grid_snap", &[Snap(Yaw, 18.0, 0.5), Snap(Pitch, 12.0, 0.25), Flap(15.0, 1.0)]),
    dance("pendulum_swing", &[Swing(Roll, 22.0, 0.5), Swing(Y, 12.0, 0.5), Wag(-40.0, 0.5)]),
    dance("jackson_square", &[Snap(Y, 12.0, 0.5), Lead(Z, 9.0, 0.5), Snap(Roll, 8.0, 0.5), Snap(Body, 14.0, 0.5), Wag(25.0, 1.0)]),
];
