#pragma once

#include "rd-builder.h"

/* Reads a listing without step numbers. */
void rd_unnumbered_read (RdBuilder *builder, const RdTokens *tokens);
