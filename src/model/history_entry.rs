/// A place in the tab's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub fragment: String,
    /// What the page noted there for itself, in the form of a link. It survives a reload and Back,
    /// and is not passed on with the address.
    pub memo: String,
}
