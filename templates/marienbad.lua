-- marienbad's blocks and spans, for pandoc and Quarto:
--
--   pandoc -L marienbad.lua lesson.md -o lesson.docx        filters: [marienbad.lua]
--
-- All of them go to the program at once, and each is replaced by its answer.

local SPAN = "^{marienbad}%s*(.*)"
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
  if meta.lang then words:insert("--lang=" .. stringify(meta.lang):match("^%a*"):lower()) end
  if meta.detail then words:insert("--detail=" .. stringify(meta.detail)) end
  if meta.misere == true then words:insert("--misere") end
  if meta.known then
    local known = pandoc.utils.type(meta.known) == "List" and meta.known or pandoc.List({ meta.known })
    words:insert("--known=" .. table.concat(known:map(stringify), ","))
  end
  for name, value in pairs(pandoc.utils.type(meta.marienbad) == "table" and meta.marienbad or {}) do
    words:insert("--" .. name .. "=" .. stringify(value))
  end
  return words
end

-- Only marienbad's own build can keep solutions from students.
local function check_solutions(doc)
  local has_points = doc.meta.points ~= nil
  doc:walk({ Div = function(div) has_points = has_points or div.attributes.points ~= nil end })
  local said = doc.meta.solutions ~= nil and stringify(doc.meta.solutions):lower()
  if said and said ~= "true" and said ~= "yes" or not said and has_points then
    stop("marienbad: this lesson withholds its solutions or has points, and the filter cannot hide "
      .. "a solution; use 'marienbad build', or add 'solutions: true'\n")
  end
end

local function requests_of(doc)
  local file = quarto and quarto.doc.input_file or PANDOC_STATE.input_files[1] or "-"
  local requests, level = pandoc.List(), 1
  local function ask(kind, text)
    requests:insert(("%s %d 0 %s\n%s\n"):format(kind, level, file, text))
  end
  doc:walk({
    traverse = "topdown",
    -- To marienbad, LaTeX's sections are on the second level, below a title.
    Header = function(header) level = header.level + (target_format() == "latex" and 1 or 0) end,
    CodeBlock = function(code)
      if is_block(code) then lines_of(code):map(function(line) ask("block", line) end) end
    end,
    Code = function(code)
      if code.text:match(SPAN) then ask("span", code.text:match(SPAN)) end
    end,
  })
  return table.concat(requests)
end

-- Only for a picture in its media bag does pandoc add the PNG that older readers of DOCX need.
local function bagged(image)
  local kind, content = pandoc.mediabag.fetch(image.src)
  image.src = "marienbad-" .. pandoc.utils.sha1(content) .. ".svg"
  pandoc.mediabag.insert(image.src, kind, content)
  return image
end

local function blocks_of(answer)
  if answer.format == "markdown" then
    return pandoc.read(answer.text, "gfm").blocks:walk({ Image = FORMAT == "docx" and bagged or nil })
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

local function with_answers(doc, next_field)
  local function next_answer()
    local format = next_field()
    return { format = format, text = next_field() }
  end
  return doc:walk({
    traverse = "topdown",
    CodeBlock = function(code)
      if not is_block(code) then return nil end
      local blocks = pandoc.Blocks({})
      for _ in ipairs(lines_of(code)) do blocks:extend(blocks_of(next_answer())) end
      return blocks, false
    end,
    Code = function(code)
      if not code.text:match(SPAN) then return nil end
      local answer = next_answer()
      if answer.format == "latex" then return pandoc.RawInline("latex", answer.text), false end
      return pandoc.utils.blocks_to_inlines(blocks_of(answer)), false
    end,
  })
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
  local requests = requests_of(doc)
  if requests == "" then return nil end
  check_solutions(doc)
  local is_done, output = pcall(pandoc.pipe, "marienbad", option_words(doc.meta), requests)
  if not is_done then -- if it has run, the program has said why
    stop(not output.error_code and "marienbad: the program was not found on PATH\n" or nil)
  end
  local next_field = output:gmatch("([^\0]*)\0")
  doc = with_answers(doc, next_field)
  if FORMAT == "beamer" then let_frames_break(doc.blocks) end
  local head = next_field()
  include(doc, head, next_field())
  return doc
end
