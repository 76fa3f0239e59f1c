package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.faded;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A page's widgets: tabs on top, a list of lines that scrolls, and buttons at the foot. */
public final class Form {
    private static final float LEAST_MARGIN = 48;
    private static final float MOST_WIDTH = 1120;
    private static final float LIST_SHARE = 0.58f;
    private static final float GAP = 3;
    private static final float TABS_TOP = 96;
    private static final int TAB_SPARE_LETTERS = 3;
    private static final float TILE_WIDTH = 340;
    private static final float TILE_GAP = 10;
    private static final float FOOT = 72;
    private static final float FOOT_BUTTON = 168;

    private final List<Widget> tabs = new ArrayList<>();
    private final List<List<Widget>> lines = new ArrayList<>();
    private final List<Widget> tiles = new ArrayList<>();
    private final List<Widget> foot = new ArrayList<>();

    /** All of them, in the order in which they were added, which is that of reading. */
    final List<Widget> widgets = new ArrayList<>();

    private @Nullable Widget preferred;
    private boolean opensAtPreferred = true;
    private float leastTop = 112;
    private float left;
    private float right;
    private float top;
    private float bottom;
    private float listWidth;
    private int first;
    private int shown;

    public Form tab(Widget tab) {
        tabs.add(tab);
        widgets.add(tab);
        return this;
    }

    /** Adds a line of widgets, side by side. */
    public Form line(Widget... line) {
        lines.add(List.of(line));
        widgets.addAll(List.of(line));
        return this;
    }

    /** Adds to a column at the right edge. The focus finds each tile beside the line of the same number. */
    public Form tile(Widget tile) {
        tiles.add(tile);
        widgets.add(tile);
        return this;
    }

    public Form foot(Widget button) {
        foot.add(button.wide(FOOT_BUTTON));
        widgets.add(button);
        return this;
    }

    /** The widget that has the focus, and is in view, when the page opens. */
    public <W extends Widget> W prefer(W widget) {
        preferred = widget;
        return widget;
    }

    /** Starts the list this far down. */
    public Form from(float y) {
        leastTop = y;
        return this;
    }

    /** The units that all of its lines would take. */
    public float listHeight() {
        return (float)
                lines.stream().mapToDouble(line -> line.get(0).height + GAP).sum();
    }

    public float left() {
        return left;
    }

    public float listWidth() {
        return listWidth;
    }

    /** Whether a spot is right of the list, where the aside is. */
    public boolean isBeside(float x) {
        return x > left + listWidth + 24;
    }

    /** Places everything on a picture of this many units. */
    public void layOut(float width, float height) {
        left = Math.max(LEAST_MARGIN, (width - MOST_WIDTH) / 2);
        right = width - left;
        listWidth = (right - left) * LIST_SHARE;
        top = tabs.isEmpty() ? leastTop : TABS_TOP + 52;
        bottom = height - (foot.isEmpty() ? 24 : FOOT + 14);
        sizeTabs(listWidth);
        place(tabs, TABS_TOP, listWidth, 0);
        place(foot, height - FOOT, listWidth, 12);
        placeTiles();
        if (opensAtPreferred && preferred != null) {
            reveal(preferred);
        }
        opensAtPreferred = false;
        first = Math.max(0, Math.min(first, lastFirst()));
        shown = 0;
        float y = top;
        for (int i = 0; i < lines.size(); i++) {
            List<Widget> line = lines.get(i);
            place(line, y, listWidth, GAP);
            boolean visible = i >= first && y + line.get(0).height <= bottom;
            for (int column = 0; column < line.size(); column++) {
                line.get(column).visible = visible;
            }
            shown += visible ? 1 : 0;
            y += i >= first ? line.get(0).height + GAP : 0;
        }
    }

    public void draw(Canvas canvas, @Nullable Widget focus, Aside usual) {
        for (int i = 0; i < widgets.size(); i++) {
            if (widgets.get(i).visible) {
                widgets.get(i).draw(canvas, widgets.get(i) == focus);
            }
        }
        if (shown < lines.size()) {
            float perLine = (bottom - top) / lines.size();
            canvas.box(left + listWidth + 8, top, 3, bottom - top, faded(UiColours.TEXT, 0.1f));
            canvas.box(left + listWidth + 8, top + first * perLine, 3, shown * perLine, UiColours.SOFT);
        }
        Aside aside = focus == null || focus.aside == null ? usual : focus.aside;
        aside.draw(canvas, left + listWidth + 44, top, right - left - listWidth - 44);
    }

    @Nullable
    Widget opening() {
        return preferred != null
                ? preferred
                : widgets.stream()
                        .filter(widget -> widget.focusable() && !tabs.contains(widget))
                        .findFirst()
                        .orElse(null);
    }

    List<Widget> tabs() {
        return tabs;
    }

    /** The rows that the focus moves through, each with only the widgets that can take it. */
    List<List<Widget>> rows() {
        List<List<Widget>> withTiles = IntStream.range(0, lines.size())
                .mapToObj(i -> Stream.concat(
                                lines.get(i).stream(), tiles.stream().skip(i).limit(1))
                        .toList())
                .toList();
        return Stream.of(List.of(tabs), withTiles, List.of(foot))
                .flatMap(List::stream)
                .map(row -> row.stream().filter(Widget::focusable).toList())
                .filter(row -> !row.isEmpty())
                .toList();
    }

    @Nullable
    Widget at(float x, float y) {
        for (int i = 0; i < widgets.size(); i++) {
            if (widgets.get(i).holds(x, y) && widgets.get(i).focusable()) {
                return widgets.get(i);
            }
        }
        return null;
    }

    int scroll() {
        return first;
    }

    void scrollTo(int line) {
        first = line;
        opensAtPreferred = false;
    }

    boolean onScrollBar(float x, float y) {
        return shown < lines.size() && Math.abs(x - left - listWidth - 11) < 10 && y > top && y < bottom;
    }

    void dragScrollBar(float y) {
        first = Math.round(UiElements.ramp(top, bottom, y) * lines.size() - shown / 2f);
    }

    /** Scrolls so that a widget is in view, with the line before it. */
    void reveal(Widget widget) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains(widget)) {
                first = Math.min(Math.max(first, firstShowing(i)), Math.max(0, i - 1));
            }
        }
    }

    private int lastFirst() {
        return lines.isEmpty() ? 0 : firstShowing(lines.size() - 1);
    }

    /** The earliest line that can be at the top while this one is in view. */
    private int firstShowing(int line) {
        int from = line;
        float used = lines.get(line).get(0).height;
        while (from > 0 && used + lines.get(from - 1).get(0).height + GAP <= bottom - top) {
            used += lines.get(--from).get(0).height + GAP;
        }
        return from;
    }

    /** A longer name gets a wider tab. */
    private void sizeTabs(float width) {
        int letters = 0;
        for (int i = 0; i < tabs.size(); i++) {
            letters += tabs.get(i).label.length() + TAB_SPARE_LETTERS;
        }
        for (int i = 0; i < tabs.size(); i++) {
            tabs.get(i).wide(width * (tabs.get(i).label.length() + TAB_SPARE_LETTERS) / letters);
        }
    }

    private void placeTiles() {
        float y = top;
        for (int i = 0; i < tiles.size(); i++) {
            Widget tile = tiles.get(i);
            tile.x = right - TILE_WIDTH;
            tile.y = y;
            tile.width = TILE_WIDTH;
            tile.visible = true;
            y += tile.height + TILE_GAP;
        }
    }

    private void place(List<Widget> line, float y, float width, float gap) {
        float spare = width + gap;
        int sharing = 0;
        for (int i = 0; i < line.size(); i++) {
            spare -= line.get(i).wanted + gap;
            sharing += line.get(i).wanted == 0 ? 1 : 0;
        }
        float x = left;
        for (int i = 0; i < line.size(); i++) {
            Widget widget = line.get(i);
            widget.x = x;
            widget.y = y;
            widget.width = widget.wanted == 0 ? spare / sharing : widget.wanted;
            widget.height = line.get(0).height;
            widget.visible = true;
            x += widget.width + gap;
        }
    }
}
