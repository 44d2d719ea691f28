/* Checks on whatever a window has in sight. Each fault fails the test, which goes on. */
#pragma once

#include <gtk/gtk.h>

#define WT_SCREEN_WIDTH 1280
#define WT_SCREEN_HEIGHT 720

/* Reports each distinct fault once. @where: for whoever must find it. */
void wt_audit_fail (const char *where, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Returns: (transfer full): enough to find @widget in the sources. */
char *wt_audit_describe (GtkWidget *widget);
/* That every control of a window or popover has a name to be spoken, no two have one mnemonic, and
 * it fits the screen. */
void wt_audit_surface (GtkWidget *surface, const char *where);
/* That Tab reaches every control, and comes round again both ways. It leaves nothing focused. */
void wt_audit_tab (GtkWindow *window, const char *where);
/* That every enabled action of the main @window is in its menu, that no two items of a menu have
 * one mnemonic nor two actions one key, and that the @shortcuts window lists each action's key. */
void wt_audit_actions (GtkWindow *window, GtkWidget *shortcuts, const char *where);
