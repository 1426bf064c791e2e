//! Brings a database up to this release's schema.

use super::database::{Connection, Value::Int};

/// A migration is never edited once released: add the next.
const MIGRATIONS: [&str; 3] = [
    include_str!("../../migrations/1.sql"),
    include_str!("../../migrations/2.sql"),
    include_str!("../../migrations/3.sql"),
];

pub async fn migrate(db: &mut Connection) -> Result<(), Box<dyn std::error::Error>> {
    db.begin_alone().await?;
    if let Connection::Postgres(_) = db {
        db.script("SET LOCAL statement_timeout = 0; SET LOCAL client_min_messages = warning")
            .await?;
    }
    db.script("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")
        .await?;
    let applied = db.query("SELECT number FROM migrations", &[]).await?.len();
    if applied > MIGRATIONS.len() {
        let known = MIGRATIONS.len();
        return Err(format!("its schema is version {applied} and this server knows only {known}: run a newer lapilli-server").into());
    }
    for (number, migration) in (1..).zip(MIGRATIONS).skip(applied) {
        db.script(migration).await?;
        db.query(
            "INSERT INTO migrations (number) VALUES ($1)",
            &[Int(number)],
        )
        .await?;
    }
    Ok(db.commit().await?)
}
