/* Keeps on a view the picture that the window's setting names, and takes in the user's own. */
#pragma once

#include "rd-puzzle-view.h"
#include "rd-window.h"

#define RD_TYPE_PUZZLE_GALLERY (rd_puzzle_gallery_get_type ())
G_DECLARE_FINAL_TYPE (RdPuzzleGallery, rd_puzzle_gallery, RD, PUZZLE_GALLERY, GObject)

/* Gives @window the action win.choose-picture, and has it take a picture that is dropped on it.
 * The window owns the gallery, and lets go of it before the view is destroyed. */
RdPuzzleGallery *rd_puzzle_gallery_new (RdWindow *window, RdPuzzleView *view);
