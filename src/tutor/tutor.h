// tutor/ answers a student on a page: it explains what is typed, marks practice and plays take
// games. It runs in the browser and remembers nothing. The page's script only passes requests on
// and shows the replies.
//
// request   named fields: the page's command and options, an action, what was typed, and the state
// state     a line of numbers that only the tutor reads; the page keeps it for the next request
// reply     HTML, in named parts, each of which replaces its like on the page
#pragma once

#include "wording/catalog.h"

// `fields` holds each name followed by its value. "word" comes once for each word of the command.
const char *tutor_reply(Arena *arena, const Catalog *catalog, Strings fields);
