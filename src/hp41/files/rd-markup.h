/* Taking the markup of web pages, forums and terminals off a listing. */
#pragma once

/* The plain text of the UTF-8 @text, or NULL for a page with too many tags to read quickly. */
char *rd_markup_strip (const char *text);
