/* Work shared among the machine's cores. */
#pragma once

#include <glib.h>

/* Lets another thread give up on long work, by g_atomic_int_set (flag, TRUE). May be NULL. */
typedef const gint *WtStopFlag;

static inline gboolean
wt_is_stopped (WtStopFlag flag)
{
  return flag && g_atomic_int_get (flag);
}

/* Calls @job for each index below @count, in no set order, and returns when all are done. */
void wt_parallel_for (guint count, void (*job) (guint index, gpointer data), gpointer data);
