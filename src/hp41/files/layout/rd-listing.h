/* Finding the steps of a listing among its prose. */
#pragma once

#include "rd-builder.h"

/* Decides, once for the whole text, whether steps are numbered, and reads them accordingly. */
void rd_listing_read (RdBuilder *builder, RdTokens *tokens);
