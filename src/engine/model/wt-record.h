/* Records: the shared, copy-on-write values that a campaign is a tree of.
 *
 * A record is a plain struct that begins with a WtRecord. Its WtRecordType lists its fields, and
 * from that one list come copying, freeing, comparing, validation, the file and its schema.
 *
 * A record or list that anybody else may hold is never changed. To change one, start from a
 * record of your own (wt_record_new(), wt_record_copy()) and go down with the *_edit() calls,
 * which copy whatever on the way is shared. So a `const` record may be read from any thread. */
#pragma once

#include "wt-id.h"

typedef struct WtRecordType WtRecordType;

typedef struct {
  gatomicrefcount refs;
  guint line; /* where a file had it, or 0; no part of its value */
  const WtRecordType *type;
} WtRecord;

/* How every record of a keyed type begins. */
typedef struct {
  WtRecord record;
  WtId id;
} WtKeyed;

/* How a province, faction, commander, force, unit and unit type begin. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name; /* (nullable) */
} WtNamed;

/* What the GM has written on the campaign, a province, a faction, a commander or a force. */
typedef struct {
  const char *secret; /* (nullable): never in a player's view */
  const char *shared; /* (nullable): in the view of whoever knows of the thing */
} WtNotes;

/* The saved words for the values of an enum, or for the bits of a set of flags. */
typedef struct {
  const char *const *words;
  int len;
} WtWords;

typedef enum {
  WT_FIELD_ID,       /* WtId */
  WT_FIELD_IDS,      /* WtIds * */
  WT_FIELD_TEXT,     /* an interned const char *, or NULL */
  WT_FIELD_INT,      /* int */
  WT_FIELD_SEED,     /* guint64 */
  WT_FIELD_BOOL,     /* gboolean */
  WT_FIELD_ENUM,     /* an enum */
  WT_FIELD_FLAGS,    /* an enum of bits */
  WT_FIELD_COLOUR,   /* int, 0xRRGGBB or WT_NO_COLOUR */
  WT_FIELD_SHAPE,    /* WtShape * */
  WT_FIELD_SQUARE,   /* WtSquare */
  WT_FIELD_CELLS,    /* a GRefString, or NULL: a text that changes too often to be interned */
  WT_FIELD_CHILD,    /* a record, or NULL */
  WT_FIELD_CHILDREN, /* WtList * */
} WtFieldKind;

typedef enum {
  WT_FIELD_REQUIRED = 1 << 0,
  WT_FIELD_ALWAYS = 1 << 1,  /* saved even at its default */
  WT_FIELD_SORTED = 1 << 2,  /* the order of its items means nothing, so they are kept sorted */
  WT_FIELD_UNSAVED = 1 << 3, /* derived or supplied at run time */
} WtFieldFlags;

/* What an id field must name. */
typedef enum {
  WT_REFERS_NOTHING,
  WT_REFERS_PROVINCE,
  WT_REFERS_FACTION,
  WT_REFERS_COMMANDER,
  WT_REFERS_FORCE,
  WT_REFERS_ORDERED_FORCE, /* a force, or one that a Reorganize of this chapter makes */
  WT_REFERS_UNIT_TYPE,
  WT_REFERS_ARMY, /* this and the rest are the kingdom system's */
  WT_REFERS_ARMY_TYPE,
  WT_REFERS_TACTIC,
  WT_REFERS_GEAR,
  WT_REFERS_FORT_TYPE,
  WT_N_REFERS,
} WtRefers;

#define WT_NO_COLOUR (-1)

typedef struct {
  const char *name; /* of the attribute, or of the element where there is one type */
  gsize offset;
  WtFieldKind kind;
  WtFieldFlags flags;
  WtRefers refers;
  int min, max; /* of a number, or of a list's length */
  int fallback;
  const WtWords *words;
  const WtRecordType *const *types; /* of children; NULL-terminated */
  const char *wrapper;              /* the element that a file puts the children in */
} WtField;

struct WtRecordType {
  const char *name;
  gsize size;
  const WtField *fields;
  guint n_fields;
  gboolean keyed; /* a WtKeyed, whose first field is unique in its list */
  int variant;    /* tells apart the types that share a struct */
};

/* Returns: (transfer full): a record with every field at its default. */
gpointer wt_record_new (const WtRecordType *type);
/* Returns: (transfer full): a record of your own that shares @record's children. */
gpointer wt_record_copy (gconstpointer record);
/* Both take NULL. */
gpointer wt_record_ref (gconstpointer record);
void wt_record_unref (gconstpointer record);
/* @slot: the address of a record pointer. Returns: (transfer none): that record, now unshared. */
gpointer wt_record_edit (gpointer slot);
/* Puts @record (transfer full) (nullable) in @slot, releasing what was there. */
void wt_record_take (gpointer slot, gpointer record);
/* A total order on values, the same on every machine. */
int wt_record_compare (gconstpointer a, gconstpointer b);

static inline gboolean
wt_record_equal (gconstpointer a, gconstpointer b)
{
  return wt_record_compare (a, b) == 0;
}

static inline const WtRecordType *
wt_record_type (gconstpointer record)
{
  return ((const WtRecord *) record)->type;
}

static inline WtId
wt_record_id (gconstpointer keyed)
{
  return ((const WtKeyed *) keyed)->id;
}

gboolean wt_field_holds (const WtField *field, const WtRecordType *type);

/* Returns: the value that @words saves as @word, whatever its letter case, or -1. */
int wt_words_find (const WtWords *words, const char *word);

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names being declared */
#define WT_FIELD_VALUE(Type, record, field) G_STRUCT_MEMBER (Type, record, (field)->offset)

#define WT_FOREACH_FIELD(field, type)                                                              \
  for (const WtField *field = (type)->fields; field < (type)->fields + (type)->n_fields; field++)

/* Declares a record's type, and lets g_autoptr hold it. */
#define WT_DECLARE_RECORD(Type, descriptor)                                                        \
  extern const WtRecordType descriptor;                                                            \
  G_DEFINE_AUTOPTR_CLEANUP_FUNC (Type, wt_record_unref)
/* NOLINTEND(bugprone-macro-parentheses) */
