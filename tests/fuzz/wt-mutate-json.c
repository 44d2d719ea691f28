#include "wt-mutate.h"

#include "wt-json.h"

/* A value, and where it is. */
typedef struct {
  json_t *parent, *value;
  const char *key; /* NULL in an array */
  size_t index;
} Place;

static void
gather (json_t *parent, GArray *places)
{
  Place place = { .parent = parent };

  json_array_foreach (parent, place.index, place.value) {
    g_array_append_val (places, place);
    gather (place.value, places);
  }
  json_object_foreach (parent, place.key, place.value) {
    g_array_append_val (places, place);
    gather (place.value, places);
  }
}

static const Place *
any_place (const GArray *places, GRand *rand)
{
  return &g_array_index (places, Place, wt_any_below (places->len, rand));
}

/* Returns: (transfer full) */
static json_t *
new_value (const Place *place, const GArray *places, GRand *rand)
{
  const json_t *other = any_place (places, rand)->value;
  guint way = wt_any_below (8, rand);

  if (way == 0)
    return g_rand_boolean (rand) ? json_null () : json_deep_copy (other);
  if (way < 6 && json_is_number (place->value))
    return json_real (wt_mutate_number (json_number_value (place->value), rand));
  if (way < 4 && json_is_string (place->value)) {
    g_autofree char *text = wt_mutate_text (json_string_value (place->value), rand);
    return json_string (way == 1 ? wt_mutate_name (rand) : text);
  }
  for (int tries = 0; tries < 20 && other->type != place->value->type; tries++)
    other = any_place (places, rand)->value;
  return json_deep_copy (other);
}

static void
change (const GArray *places, GRand *rand)
{
  const Place *place = any_place (places, rand);
  const Place *other = any_place (places, rand);
  guint way = wt_any_below (8, rand);

  if (way == 0 && place->key)
    json_object_del (place->parent, place->key);
  else if (way == 0)
    json_array_remove (place->parent, place->index);
  else if (way == 1 && place->key && other->key)
    json_object_set_new (place->parent, other->key, json_deep_copy (other->value));
  else if (way == 1 && !place->key)
    json_array_append_new (place->parent, json_deep_copy (place->value));
  else if (place->key)
    json_object_set_new (place->parent, place->key, new_value (place, places, rand));
  else
    json_array_set_new (place->parent, place->index, new_value (place, places, rand));
}

static int
append (const char *text, size_t length, void *out)
{
  g_string_append_len (out, text, (gssize) length);
  return 0;
}

char *
wt_mutate_json (const char *text, GRand *rand)
{
  g_autoptr (json_t) root = json_loads (text, 0, NULL);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));

  gather (root, places);
  if (places->len == 0)
    return NULL;
  change (places, rand);

  GString *out = g_string_new (NULL);
  json_dump_callback (root, append, out, JSON_COMPACT);
  return g_string_free (out, FALSE);
}
