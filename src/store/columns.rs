//! Our types as SQLite's integers and text.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentValue, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Sqlite, Type};

use crate::ids::{AnswerId, ChannelId, RemovedDeckId, ServerId, UserId};
use crate::language::Language;
use crate::time::Moment;

macro_rules! integer_column {
    ($($name:ident),*) => {$(
        impl Type<Sqlite> for $name {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl<'q> Encode<'q, Sqlite> for $name {
            fn encode_by_ref(&self, arguments: &mut Vec<SqliteArgumentValue<'q>>) -> Result<IsNull, BoxDynError> {
                <i64 as Encode<Sqlite>>::encode(self.0 as i64, arguments)
            }
        }

        impl Decode<'_, Sqlite> for $name {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map(|bits| Self(bits as _))
            }
        }
    )*};
}

integer_column!(AnswerId, ChannelId, RemovedDeckId, ServerId, UserId, Moment);

impl Type<Sqlite> for Language {
    fn type_info() -> SqliteTypeInfo {
        <str as Type<Sqlite>>::type_info()
    }
}

impl<'q> Encode<'q, Sqlite> for Language {
    fn encode_by_ref(
        &self,
        arguments: &mut Vec<SqliteArgumentValue<'q>>,
    ) -> Result<IsNull, BoxDynError> {
        <&str as Encode<Sqlite>>::encode(self.code(), arguments)
    }
}

impl<'r> Decode<'r, Sqlite> for Language {
    fn decode(value: SqliteValueRef<'r>) -> Result<Self, BoxDynError> {
        let code = <&str as Decode<Sqlite>>::decode(value)?;
        Ok(Self::from_locale(code).ok_or("an unknown language")?)
    }
}
