/// Texts under keys: the browser's storage, or a backup.
pub trait Texts {
    fn get(&self, key: &str) -> Option<String>;

    /// A text that cannot be stored is still what [`Texts::get`] gives, for as long as the page lasts.
    fn set(&self, key: &str, text: &str);

    fn remove(&self, key: &str);

    /// Every key that starts so, with its text.
    fn entries(&self, start: &str) -> Vec<(String, String)>;

    /// Whether all that has been set will outlast the page.
    fn is_saving(&self) -> bool;
}
