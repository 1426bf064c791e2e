//! How the offer that stands came to stand, which decides what is said of it and how long Accept waits.

use lapilli_protocol::Proposal;

/// Time to read an offer.
const READING_MS: u32 = 900;
/// Time to notice that an offer is not the one that a finger was on its way to, and to read it.
const NOTICING_MS: u32 = 3_000;

/// An offer as one player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub proposal: Proposal,
    pub is_mine: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    #[default]
    Fresh,
    /// The other player has changed theirs.
    Changed,
    InPlaceOfMine,
    InPlaceOfTheirs,
}

impl Arrival {
    pub fn wait_ms(self) -> u32 {
        match self {
            Arrival::Changed | Arrival::InPlaceOfMine => NOTICING_MS,
            _ => READING_MS,
        }
    }
}

#[derive(Default)]
pub struct Offers {
    /// The last offer, and when it went if it has gone.
    last: Option<(Standing, Option<f64>)>,
    pub arrival: Arrival,
    /// How many have stood.
    pub count: u32,
}

impl Offers {
    pub fn see(&mut self, offer: Option<Standing>, now_ms: f64) {
        let Some(offer) = offer else {
            if let Some((_, gone_at)) = &mut self.last {
                gone_at.get_or_insert(now_ms);
            }
            return;
        };
        self.arrival = match self.last.replace((offer, None)) {
            Some((last, None)) if last == offer => return,
            Some((last, None)) if last.is_mine && !offer.is_mine => Arrival::InPlaceOfMine,
            Some((last, None)) if !last.is_mine && offer.is_mine => Arrival::InPlaceOfTheirs,
            // Withdrawing one and making another at once is a change too.
            Some((last, gone_at))
                if !last.is_mine
                    && !offer.is_mine
                    && last != offer
                    && gone_at.is_none_or(|at| now_ms - at < NOTICING_MS.into()) =>
            {
                Arrival::Changed
            }
            _ => Arrival::Fresh,
        };
        self.count += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::{Arrival::*, *};

    #[test]
    fn an_offer_that_takes_anothers_place_is_known_for_one() {
        let offer = |proposal, is_mine| Some(Standing { proposal, is_mine });
        let (draw, back) = (Proposal::Draw, Proposal::TakeBack);
        let mut offers = Offers::default();
        for (seen, seconds, arrival, count) in [
            (offer(back, false), 0, Fresh, 1),
            (offer(back, false), 1, Fresh, 1),
            (offer(draw, false), 20, Changed, 2),
            (offer(draw, false), 21, Changed, 2),
            (None, 30, Changed, 2),
            (offer(back, false), 31, Changed, 3),
            (offer(draw, true), 40, InPlaceOfTheirs, 4),
            (offer(back, false), 50, InPlaceOfMine, 5),
            (None, 60, InPlaceOfMine, 5),
            (offer(draw, false), 70, Fresh, 6),
        ] {
            offers.see(seen, f64::from(seconds * 1000));
            assert_eq!(
                (offers.arrival, offers.count),
                (arrival, count),
                "{seconds}"
            );
        }
    }
}
