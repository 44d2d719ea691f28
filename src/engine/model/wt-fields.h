/* Shorthand for the tables that describe records. Each table stands between
 * "#define RECORD WtSomething" and "#undef RECORD". */
#pragma once

#include "wt-record.h"

/* Enums are read and written as ints. */
G_STATIC_ASSERT (sizeof (WtFieldKind) == sizeof (int));

#define AT(word, member, field_kind)                                                               \
  .name = (word), .kind = (field_kind), .offset = offsetof (RECORD, member)

#define F_ID(word, member) AT (word, member, WT_FIELD_ID)
#define F_KEY(word, member) F_ID (word, member), .flags = WT_FIELD_REQUIRED
#define F_REF(word, member, what) F_ID (word, member), .refers = WT_REFERS_##what
#define F_NEEDS(word, member, what) F_REF (word, member, what), .flags = WT_FIELD_REQUIRED
#define F_IDS(word, member, what, most)                                                            \
  AT (word, member, WT_FIELD_IDS), .refers = WT_REFERS_##what, .max = (most)
#define F_TEXT(word, member) AT (word, member, WT_FIELD_TEXT)
#define F_NAME F_TEXT ("name", name)
#define F_SECRET_NOTE F_TEXT ("secret-note", notes.secret)
#define F_PUBLIC_NOTE F_TEXT ("public-note", notes.shared)
#define F_INT(word, member, least, most)                                                           \
  AT (word, member, WT_FIELD_INT), .min = (least), .max = (most)
#define F_FIGURE(word, member) F_INT (word, member, -G_MAXINT, G_MAXINT)
#define F_BOOL(word, member) AT (word, member, WT_FIELD_BOOL)
#define F_ENUM(word, member, list) AT (word, member, WT_FIELD_ENUM), .words = &(list)
#define F_FLAGS(word, member, list) AT (word, member, WT_FIELD_FLAGS), .words = &(list)
#define TYPES(...)                                                                                 \
  .types = (const WtRecordType *const[])                                                           \
  {                                                                                                \
    __VA_ARGS__, NULL                                                                              \
  }
#define F_CHILD(word, member, ...) AT (word, member, WT_FIELD_CHILD), TYPES (__VA_ARGS__)
#define F_LIST(word, member, most, ...)                                                            \
  AT (word, member, WT_FIELD_CHILDREN), .max = (most), TYPES (__VA_ARGS__)
#define F_SET(word, member, most, ...)                                                             \
  F_LIST (word, member, most, __VA_ARGS__), .flags = WT_FIELD_SORTED

#define DESCRIBE(word, table)                                                                      \
  .name = (word), .size = sizeof (RECORD), .fields = (table), .n_fields = G_N_ELEMENTS (table)

#define WORDS(...)                                                                                 \
  {                                                                                                \
    (const char *const[]){ __VA_ARGS__ },                                                          \
        sizeof ((const char *const[]){ __VA_ARGS__ }) / sizeof (char *)                            \
  }
