#pragma once

#include "rd-window-geometry.h"

#define rd_window_size_bind rd_window_geometry_bind
