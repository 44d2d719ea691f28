#include "wt-realms.h"

#include "wt-fields.h"

#define RECORD WtRealms
static const WtField realms_fields[] = {
  { F_INT ("turn", turn, 1, WT_MAX_CHAPTER), .fallback = 1, .flags = WT_FIELD_ALWAYS },
  { F_SET ("kingdom", kingdoms, 10000, &wt_kingdom_type) },
  { F_SET ("hex", hexes, WT_MAX_PROVINCES, &wt_hex_type) },
};
const WtRecordType wt_realms_type = { DESCRIBE ("realms", realms_fields) };
#undef RECORD
