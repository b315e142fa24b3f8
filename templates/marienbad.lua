-- marienbad's blocks and spans, for pandoc and Quarto:
--
--   pandoc -L marienbad.lua lesson.md -o lesson.docx        filters: [marienbad.lua]
--
-- The front matter, the boxes, the blocks and the spans go to the program at once. It decides
-- everything, and this filter only puts its reply in place.

local SPAN = "^{marienbad}%s*(.*)"
local BOX_LEVEL = 4 -- within the author's theorem or example, our headings are the least
local LONG_TABLE = 20 -- rows, from which it may break across pages
local stringify = pandoc.utils.stringify

-- Under Quarto, `error` does not stop the render.
local function stop(message)
  io.stderr:write(message or "")
  os.exit(1)
end

local function is_block(code)
  return code.classes:includes("marienbad") or code.classes:includes("{marienbad}")
end

local function lines_of(code)
  local lines = pandoc.List()
  for line in code.text:gmatch("[^\r\n]+") do
    if line:match("^%s*[^%s#]") then lines:insert(line) end
  end
  return lines
end

local function target_format()
  if FORMAT:match("^html") or FORMAT == "revealjs" or FORMAT == "chunkedhtml" then return "html" end
  return (FORMAT == "latex" or FORMAT == "beamer") and "latex" or "markdown"
end

local function option_words(meta)
  local words = pandoc.List({ "answer", "-f", target_format() })
  for name, value in pairs(pandoc.utils.type(meta.marienbad) == "table" and meta.marienbad or {}) do
    local is_list = pandoc.utils.type(value) == "List"
    words:insert("--" .. name .. "=" .. (is_list and table.concat(value:map(stringify), ",") or stringify(value)))
  end
  return words
end

local function record(fields)
  local line = pandoc.List(fields):map(function(field) return (tostring(field):gsub("[\0-\31]", " ")) end)
  return table.concat(line, "\t") .. "\n"
end

local function shape_and_text(value)
  local kind = pandoc.utils.type(value)
  if kind == "table" then return "other", "" end
  if kind == "List" then return "list", table.concat(value:map(stringify), ", ") end
  return "text", stringify(value)
end

local function add_inner_keys(records, outer)
  local kind = pandoc.utils.type(outer)
  if kind ~= "table" and kind ~= "List" then return end
  for name, value in pairs(outer) do
    if kind == "table" then records:insert(record({ "inner", name, shape_and_text(value) })) end
    add_inner_keys(records, value)
  end
end

local function keys_of(meta)
  local top, inner = pandoc.List(), pandoc.List()
  for name, value in pairs(meta) do
    top:insert(record({ "key", name, shape_and_text(value) }))
    if name ~= "marienbad" then add_inner_keys(inner, value) end
  end
  table.sort(top) -- so that of two mistakes the same one is always told
  table.sort(inner)
  return table.concat(top) .. table.concat(inner)
end

local function attributes_of(element)
  local fields = pandoc.List()
  fields:extend(element.classes)
  for key, value in pairs(element.attributes) do fields:insert(key .. "=" .. value) end
  return fields
end

-- Quarto renders each chapter of an HTML book on its own, so the program is told those before it.
local function earlier_chapters(meta, file)
  local records = pandoc.List()
  for _, chapter in ipairs(quarto and meta.book and meta.book.render or {}) do
    local path = chapter.file and pandoc.path.join({ quarto.project.directory, stringify(chapter.file) })
    if path == file then return table.concat(records) end
    if path then records:insert("skipped " .. path .. "\n") end
  end
  return ""
end

-- Quarto has already turned these boxes into nodes of its own.
local function kind_of_box(div)
  local quartos = div.attributes.__quarto_custom_type
  if quartos == "Proof" or div.classes:includes("proof") then return "proof" end
  local prefix = div.identifier:match("^(%a+)%-")
  local is_claim = pandoc.List({ "thm", "lem", "cor", "prp" }):includes(prefix)
  if quartos == "Theorem" or is_claim or div.classes:includes("theorem") then return "theorem" end
end

local function description_of(doc)
  local file = quarto and quarto.doc.input_file or PANDOC_STATE.input_files[1] or "-"
  local records, requests, level = pandoc.List(), pandoc.List(), 1
  local within = ""
  local function ask(kind, text)
    local under = within == "" and level or BOX_LEVEL
    requests:insert(("%s%s %d 0 %s\n%s\n"):format(within, kind, under, file, text))
  end
  local function tell(element)
    local attributes = attributes_of(element)
    if #attributes > 0 then records:insert(record(pandoc.List({ "other" }) .. attributes)) end
  end
  local filter = { traverse = "topdown", Span = tell, Image = tell, Link = tell, Table = tell }
  function filter.Header(header)
    tell(header)
    -- To marienbad, LaTeX's sections are on the second level, below a title.
    level = header.level + (target_format() == "latex" and 1 or 0)
  end
  function filter.CodeBlock(code)
    tell(code)
    if is_block(code) then lines_of(code):map(function(line) ask("block", line) end) end
  end
  function filter.Code(code)
    tell(code)
    if code.text:match(SPAN) then ask("span", code.text:match(SPAN)) end
  end
  function filter.Div(div)
    records:insert("") -- its place, before the boxes within it
    local place, first, outer = #records, #requests, within
    within = kind_of_box(div) and "in " .. kind_of_box(div) .. "\n" or outer
    div.content:walk(filter)
    within = outer
    records[place] = record(pandoc.List({ "box", first, #requests }) .. attributes_of(div))
    return div, false
  end
  doc:walk(filter)
  return record({ "filter", quarto and "quarto" or "pandoc", FORMAT, file })
    .. keys_of(doc.meta)
    .. table.concat(records)
    .. "requests\n"
    .. earlier_chapters(doc.meta, file)
    .. table.concat(requests)
end

-- Only for a picture in its media bag does pandoc add the PNG that older readers of DOCX need.
local function bagged(image)
  local kind, content = pandoc.mediabag.fetch(image.src)
  image.src = "marienbad-" .. pandoc.utils.sha1(content) .. ".svg"
  pandoc.mediabag.insert(image.src, kind, content)
  return image
end

-- The author's own sections keep their numbers, and the contents to themselves.
local function unnumbered(header)
  header.classes:extend({ "unnumbered", "unlisted" })
  header.identifier = ""
  return header
end

local function body_rows(grid)
  return grid.bodies[1] and grid.bodies[1].body or {}
end

-- Without widths, LibreOffice makes all columns equal.
local function with_widths(grid)
  local LETTER, MARGINS, LINE = 8.5, 12, 430 -- in points
  local widths, total = {}, 0
  for _, row in ipairs(grid.head.rows .. body_rows(grid)) do
    for index, cell in ipairs(row.cells) do
      widths[index] = math.max(widths[index] or 0, utf8.len(stringify(cell.contents)) * LETTER + MARGINS)
    end
  end
  widths[1] = widths[1] + LETTER -- a name may be bold
  for _, width in ipairs(widths) do total = total + width end
  for index, width in ipairs(widths) do grid.colspecs[index][2] = width / math.max(total, LINE) end
  return grid
end

local function typst_around(opening, blocks)
  return { pandoc.RawBlock("typst", opening .. "[") } .. pandoc.List(blocks) .. { pandoc.RawBlock("typst", "]") }
end

local function centred(blocks)
  return typst_around("#block(width: 100%, breakable: false)", typst_around("#align(center)", blocks))
end

local function is_only(block, tag)
  return block and block.t == "Para" and #block.content == 1 and block.content[1].t == tag
end

-- What Markdown could not say: a result's bar, a picture's place and the rule above a total.
local typst_looks = {}
function typst_looks.Image(image) -- in the text, since Quarto may delete its file before Typst runs
  local function quoted(text) return '"' .. text:gsub('[\\"]', "\\%0"):gsub("\n", " ") .. '"' end
  local _, svg = pandoc.mediabag.fetch(image.src)
  local draw = "(if sys.version < version(0, 13) { image.decode } else { image })"
  return pandoc.RawInline("typst", ("#%s(bytes(%s), alt: %s)"):format(draw, quoted(svg), quoted(stringify(image))))
end
function typst_looks.BlockQuote(quote)
  return typst_around('#block(stroke: (left: 2pt + rgb("#B23C17")), inset: (left: 9pt, y: 3pt))', quote.content)
end
function typst_looks.Blocks(blocks)
  local set = pandoc.Blocks({})
  while #blocks > 0 do
    local group = { blocks:remove(1) }
    if is_only(group[1], "RawInline") then -- a picture, which keeps its legend
      group[2] = is_only(blocks[1], "Emph") and blocks:remove(1) or nil
      group = centred(group)
    elseif group[1].t == "Table" then
      group = #body_rows(group[1]) < LONG_TABLE and centred(group) or typst_around("#align(center)", group)
    end
    set:extend(group)
  end
  return set
end
function typst_looks.Table(grid)
  local rows = body_rows(grid)
  local function is_bold(row)
    local name = row and row.cells[1].contents[1]
    return name and name.content[1].t == "Strong"
  end
  if #rows > 1 and is_bold(rows[#rows]) and not is_bold(rows[#rows - 1]) then grid.foot.rows:insert(rows:remove()) end
  return grid
end
function typst_looks.Str(word) -- the text font's signs are tiny
  for _, sign in ipairs({ "⊕", "⊗" }) do
    local before, after = word.text:match("^(.-)" .. sign .. "(.*)")
    if before then
      return pandoc.Inlines({ pandoc.Str(before), pandoc.RawInline("typst", "$" .. sign .. "$"), pandoc.Str(after) })
        :walk({ Str = typst_looks.Str })
    end
  end
end

local function blocks_of(answer)
  if answer.format == "markdown" then
    local looks = { typst = typst_looks, docx = { Image = bagged, Table = with_widths } }
    local blocks = pandoc.read(answer.text, "gfm").blocks
    if blocks[1] and blocks[1].t == "Header" and blocks[1].level > BOX_LEVEL then -- it joins the box's label
      blocks[1] = pandoc.Para(pandoc.Strong(blocks[1].content))
    end
    return blocks:walk({ Header = unnumbered }):walk(looks[FORMAT] or {})
  end
  local text = answer.text
  if quarto and answer.format == "html" then -- which would rebuild our tables, and lose their marks
    text = text:gsub("<table", '<table data-quarto-disable-processing="true"')
  end
  if FORMAT == "revealjs" then -- to which every section is a slide
    text = text:gsub("<(/?)section", "<%1div")
  end
  return { pandoc.RawBlock(answer.format, text) }
end

-- Quarto keeps a box's text in a further one, beside its name.
local function last_block(div)
  for index = #div.content, 1, -1 do
    local block = div.content[index]
    if block.t == "Div" then block = last_block(block) end
    if block and block.t ~= "Plain" then return block end
  end
end

-- As a paragraph, our LaTeX shares its first line with the box's label, and its last with the square.
local function run_into_box(div)
  local function is_ours(block) return block and block.t == "RawBlock" and block.text:find("\\end{nimanswer}$") end
  local last = kind_of_box(div) == "proof" and last_block(div)
  local ending = is_ours(last) and last.text
  local function run_in(block)
    if not is_ours(block) then return nil end
    local text = block.text == ending and "{\\def\\nimlast{\\qedhere}" .. ending .. "}" or block.text
    return pandoc.Para(pandoc.RawInline("latex", text))
  end
  return div.content:walk({ RawBlock = run_in })
end

local function fates_of(doc, next_field)
  local fates = pandoc.List()
  doc:walk({ Div = function() fates:insert(next_field()) end })
  return fates
end

local function with_reply(doc, next_field)
  local fates, boxes = fates_of(doc, next_field), 0
  local function next_answer()
    local format = next_field()
    return { format = format, text = next_field() }
  end
  local filter = { traverse = "topdown" }
  function filter.CodeBlock(code)
    if not is_block(code) then return nil end
    local blocks = pandoc.Blocks({})
    for _ in ipairs(lines_of(code)) do blocks:extend(blocks_of(next_answer())) end
    return blocks, false
  end
  function filter.Code(code)
    if not code.text:match(SPAN) then return nil end
    local answer = next_answer()
    if answer.format == "latex" then return pandoc.RawInline("latex", answer.text), false end
    return pandoc.utils.blocks_to_inlines(blocks_of(answer)), false
  end
  function filter.Div(div)
    boxes = boxes + 1
    local fate = fates[boxes]
    div.content = div.content:walk(filter)
    if quarto and FORMAT == "latex" and kind_of_box(div) then div.content = run_into_box(div) end
    if fate == "left out" then return {}, false end
    if fate == "spoken" then div.classes = { "notes" } end -- the one spelling that all writers know
    return div, false
  end
  return doc:walk(filter)
end

-- A whole walkthrough is longer than a frame of Beamer's.
local function let_frames_break(blocks)
  local header
  for _, block in ipairs(blocks) do
    header = block.t == "Header" and block or header
    if header and block.t == "RawBlock" and block.text:find("\\nimneed", 1, true) then
      header.classes:insert("allowframebreaks")
      header = nil
    end
  end
end

local function include(doc, head, tail)
  local format = target_format()
  if head == "" then return end
  if quarto then
    quarto.doc.include_text("in-header", head)
    quarto.doc.include_text("after-body", tail)
  elseif format == "html" then -- in the body, which is all that there is without --standalone
    doc.blocks:insert(pandoc.RawBlock(format, head .. tail))
  else
    local own = doc.meta["header-includes"]
    local all = pandoc.utils.type(own) == "List" and own or pandoc.List({ own })
    all:insert(pandoc.MetaBlocks({ pandoc.RawBlock(format, head) }))
    doc.meta["header-includes"] = all
  end
end

function Pandoc(doc)
  local is_done, output = pcall(pandoc.pipe, "marienbad", option_words(doc.meta), description_of(doc))
  if not is_done then -- if it has run, the program has said why
    stop(not output.error_code and "marienbad: the program was not found on PATH\n" or nil)
  end
  local next_field = output:gmatch("([^\0]*)\0")
  doc = with_reply(doc, next_field)
  if FORMAT == "beamer" then let_frames_break(doc.blocks) end
  local head = next_field()
  include(doc, head, next_field())
  return doc
end
