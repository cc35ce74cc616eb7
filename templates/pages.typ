// Draws pages that are already fitted. Every size, line break and page break is in the data.
#let data = json(bytes(sys.inputs.data))
#let m = data.measures
#let grey(level) = if level != none { luma(level * 100%) }
#let thin = m.thin * 1mm + grey(m.thin_grey)
#let heavy = m.heavy * 1mm + black
#let weight(bold) = if bold { 600 } else { 400 }
#let alignments = (left: left, center: center, right: right)

#set document(title: data.title, date: none)
// A line of text takes the room that it takes in CSS, with Fira's ascent above the baseline.
#set text(
  font: ("Fira Sans", "Tablegen Marks"),
  features: data.features,
  top-edge: (data.leading - data.descent) * 1em,
  bottom-edge: -data.descent * 1em,
  overhang: false,
  lang: data.language.first(),
  region: data.language.at(1, default: none),
)
#set par(leading: 0pt, spacing: 0pt, linebreaks: "simple")
#set table(inset: 0pt, stroke: none)
#show heading: it => it.body

#let broken(lines) = lines.join(linebreak())
#let words((lines, size, bold, _)) = text(size: size * 1pt, weight: weight(bold), broken(lines))

#let micro = 0.001mm
#let looks = data.looks.map(((size, bold, level, side)) => (
  alignments.at(side),
  text.with(size: size * 1pt, ..if bold { (weight: weight(bold)) }, ..if level != 0 { (fill: grey(level)) }),
))
#let reach = data.reach * 1mm
#let lettering(runs) = place(block(width: reach, height: reach, for (look, line, x, y) in runs {
  let (side, styled) = looks.at(look)
  place(side, dx: x * micro, dy: y * micro, styled(line))
}))

#let strokes(boxes, pen) = if boxes != () {
  place(curve(stroke: (paint: pen.paint, thickness: pen.thickness, cap: "square"), ..for (x, y, to-x, to-y) in boxes {
    (curve.move((x * micro, y * micro)), curve.line((to-x * micro, to-y * micro)))
  }))
}
#let rulings = data.rulings.map(((tints, thin-lines, heavy-lines)) => block({
  for (level, boxes) in tints {
    for (x, y, to-x, to-y) in boxes {
      place(dx: x * micro, dy: y * micro, rect(width: (to-x - x) * micro, height: (to-y - y) * micro, fill: grey(level)))
    }
  }
  strokes(thin-lines, thin)
  strokes(heavy-lines, heavy)
}))

#let shapes = data.shapes.map(bytes)

// This table draws nothing itself. It tells a screen reader which cell each run is in.
#let tagged(piece) = {
  let cells(row) = row.map(((span, runs)) => table.cell(colspan: span, if runs != () { lettering(runs) }))
  table(
    columns: piece.widths.map(width => width * 1mm),
    rows: piece.heights.map(height => height * 1mm),
    ..if piece.head != () { (table.header(repeat: false, ..cells(piece.head)),) },
    ..cells(piece.cells),
  )
}

#let drawing(piece) = block({
  if "shapes" in piece {
    let size = (width: piece.width * 1mm, height: piece.height * 1mm)
    place(image(shapes.at(piece.shapes), format: "svg", ..size, alt: piece.description))
    if piece.turned != () { place(rotate(180deg, block(width: 0pt, height: 0pt, lettering(piece.turned)))) }
  } else {
    place(rulings.at(piece.ruling))
  }
  if "runs" in piece { lettering(piece.runs) } else { tagged(piece) }
})

// Every edge runs right or down, so that the dashes of neighbouring cards coincide.
#let cut-marks(width, height) = curve(
  stroke: (thickness: m.thin * 1mm, paint: grey(m.thin_grey), dash: (0.8mm, 0.8mm)),
  ..for y in (0mm, height) { (curve.move((0mm, y)), curve.line((width, y))) },
  ..for x in (0mm, width) { (curve.move((x, 0mm)), curve.line((x, height))) },
)

// A piece is drawn without its place, so that Typst knows it again on the next card.
#let pieces(all) = for (x, y, piece) in all {
  place(dx: x * 1mm, dy: y * 1mm, if "text" in piece {
    words(piece.text)
  } else if "ruling" in piece or "shapes" in piece {
    drawing(piece)
  } else {
    cut-marks(piece.width * 1mm, piece.height * 1mm)
  })
}
// What is in a context is worked out with its page, and Typst lays out several pages at once.
#let body(all) = place(block(width: 100%, height: 100%, context pieces(all)))

#let pictures = data.pictures.map(each => image(bytes(each.data), width: 100%, height: 100%, alt: each.description))

#let stamp(each) = if each.source != none {
  let picture = box(width: each.width * 1mm, height: each.height * 1mm, pictures.at(each.source))
  place(top + left, dx: each.x * 1mm, dy: each.y * 1mm, if each.turned { rotate(180deg, picture) } else { picture })
}

#for sheet in data.pages {
  if sheet.bare {
    page(width: sheet.width * 1mm, height: sheet.height * 1mm, margin: 0mm, {
      if sheet.bookmark != none { place(hide(heading(sheet.bookmark))) }
      body(sheet.pieces)
      for each in sheet.pictures { stamp(each) }
    })
    continue
  }
  page(
    width: sheet.width * 1mm,
    height: sheet.height * 1mm,
    margin: (x: m.margin * 1mm, top: m.top * 1mm, bottom: m.bottom * 1mm),
    {
      let title-top = m.heading - 0.6 - sheet.title.last()
      place(top + left, dx: sheet.left_indent * 1mm, dy: (title-top - sheet.event.last()) * 1mm, words(sheet.event))
      place(top + left, dx: sheet.left_indent * 1mm, dy: title-top * 1mm, if sheet.bookmark == none { words(sheet.title) } else {
        show heading: words(sheet.title)
        heading(sheet.bookmark)
      })
      place(top + right, dx: -sheet.right_indent * 1mm, dy: (m.heading - 1.5 - sheet.details.last()) * 1mm, words(sheet.details))
      for each in sheet.pictures {
        stamp(each)
        let from = if each.side == "left" { 0 } else { sheet.body_width }
        place(top + alignments.at(each.side), dx: (each.caption_x - from) * 1mm, dy: each.y * 1mm, words(each.caption))
      }
      place(top, dy: (m.heading + m.heavy / 2) * 1mm, line(length: 100%, stroke: heavy))
      body(sheet.pieces)
      let foot = sheet.height - m.top - m.bottom - sheet.footer_height
      place(top, dy: foot * 1mm, line(length: 100%, stroke: thin))
      place(top + left, dy: (foot + m.in_footer) * 1mm, words(sheet.key))
      place(top + right, dy: (foot + m.in_footer) * 1mm, text(size: m.footer_size * 1pt, sheet.folio))
    },
  )
}
