#include "wt-parallel.h"

typedef struct {
  guint count;
  gint next;
  void (*job) (guint index, gpointer data);
  gpointer data;
} Work;

static gpointer
take_jobs (gpointer data)
{
  Work *work = data;
  for (guint index; (index = (guint) g_atomic_int_add (&work->next, 1)) < work->count;)
    work->job (index, work->data);
  return NULL;
}

void
wt_parallel_for (guint count, void (*job) (guint index, gpointer data), gpointer data)
{
  Work work = { count, 0, job, data };
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  for (guint i = 1; i < MIN (count, g_get_num_processors ()); i++)
    g_ptr_array_add (helpers, g_thread_new ("worker", take_jobs, &work));
  take_jobs (&work);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
}
