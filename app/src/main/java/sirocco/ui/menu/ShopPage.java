package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.content.Content;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Tuning;
import sirocco.core.content.Ware;
import sirocco.core.content.Weapon;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.ShopTerms;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.WaveStatus;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.loadout.WeaponSheet;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The shop between two waves. The match goes on behind it, and it closes when the player can no longer buy. */
final class ShopPage extends Page {
    private static final float SUPPLY_HEIGHT = 52;
    private static final float GUN_HEIGHT = 38;
    private static final int SUPPLIES_IN_A_LINE = 3;
    private static final int HURRY_SECONDS = 5;

    private final MatchSetup setup;
    private final Content content;
    private final SurvivalNumbers numbers;
    private final StringBuilder text = new StringBuilder();

    private MatchState state;

    /** What the player had spent when the page was built. A purchase changes what the guns are compared with. */
    private int spent;

    ShopPage(Menus menus, Snapshot snapshot) {
        super(menus, "Shop");
        setup = snapshot.setup;
        content = setup.content();
        numbers = setup.mode().survival().orElseThrow();
        state = snapshot.confirmed;
    }

    @Override
    void build(Form form) {
        spent = buyer().score.get(Score.SPENT);
        List<Widget> supplies = new ArrayList<>();
        List<Widget> guns = new ArrayList<>();
        List<Ware> wares = numbers.shop().wares();
        for (int index = 0; index < wares.size(); index++) {
            Ware ware = wares.get(index);
            if (ware.sells() == Ware.Goods.WEAPON) {
                guns.add(gun(index, content.weapon(ware.weapon())));
            } else {
                supplies.add(supply(index, ware.sells()));
            }
        }
        for (int first = 0; first < supplies.size(); first += SUPPLIES_IN_A_LINE) {
            form.line(supplies.subList(first, Math.min(supplies.size(), first + SUPPLIES_IN_A_LINE))
                    .toArray(Widget[]::new));
        }
        guns.forEach(form::line);
        form.foot(new Button("Done", Button.Look.PLAIN, this::back));
    }

    @Override
    void follow() {
        Snapshot snapshot = link.snapshot();
        if (snapshot == null || !snapshot.atShop()) {
            menus.close();
            return;
        }
        state = snapshot.confirmed;
        if (spent != buyer().score.get(Score.SPENT)) {
            rebuild();
        }
    }

    /** The key that opened it closes it, unless the form has a use for that key. */
    @Override
    boolean take(Stroke stroke) {
        Key key = stroke.key;
        boolean closes = key != null
                && !stroke.repeat
                && key.compareTo(Key.A) >= 0
                && key.compareTo(Key.Z) <= 0
                && menus.bindings.binds(key, Action.USE);
        if (closes) {
            back();
        }
        return closes;
    }

    @Override
    void drawBehind(Canvas canvas) {
        super.drawBehind(canvas);
        float left = focus.form().left();
        float right = left + focus.form().listWidth();
        float width = canvas.text("points", Fonts.LABEL, right, 68, RIGHT, UiColours.SOFT);
        canvas.text(
                Labels.fresh(text).append(ShopTerms.funds(numbers, state, buyer())),
                Fonts.TITLE,
                right - width - 8,
                64,
                RIGHT,
                UiColours.SUN);
        int seconds = Labels.seconds(WaveStatus.ticksToWave(state));
        Labels.fresh(text)
                .append("Wave ")
                .append(state.match.get(MatchField.WAVE) + 1)
                .append(" comes in ")
                .append(seconds);
        canvas.text(text, Fonts.LABEL, left, 95, LEFT, seconds <= HURRY_SECONDS ? UiColours.ALARM : UiColours.SOFT);
    }

    private Widget gun(int index, Weapon weapon) {
        Stencil outline = menus.outlines.of(weapon);
        Card.Face face = (canvas, left, right, y) -> {
            int ink = inkOf(index);
            canvas.icon(outline, left + 62, y, 28, ink);
            canvas.text(weapon.name(), Fonts.LABEL, left + 148, y, LEFT, ink, right - left - 330);
            canvas.text(
                    weapon.slot() == Weapon.Slot.PRIMARY ? "" : "Sidearm",
                    Fonts.SMALL,
                    right - 100,
                    y,
                    RIGHT,
                    UiColours.FAINT);
            price(canvas, index, "Carried", right, y, RIGHT);
        };
        int gun = ShopTerms.asFitted(content, buyer(), weapon.id());
        int held = buyer().arms.get(Arms.WEAPON);
        int replaced = content.weapon(held).slot() == weapon.slot()
                ? held
                : buyer().arms.get(Arms.STOWED_WEAPON);
        String about = gun == replaced
                ? "You carry it."
                : "With all its rounds, in place of your "
                        + content.weapon(replaced).name() + ".";
        return new Card(weapon.name(), GUN_HEIGHT, face, () -> buy(index))
                .beside(new WeaponSheet(menus.turntable, content, gun, replaced, about));
    }

    private Widget supply(int index, Ware.Goods goods) {
        String name = Labels.phrase(goods);
        Stencil icon =
                goods == Ware.Goods.ARMOUR ? Icons.PLATE : goods == Ware.Goods.GRENADES ? Icons.FRAG : Icons.ROUNDS;
        Card.Face face = (canvas, left, right, y) -> {
            canvas.icon(icon, left + 14, y, 26, inkOf(index));
            canvas.text(name, Fonts.LABEL, left + 42, y - 9, LEFT, inkOf(index), right - left - 42);
            price(canvas, index, "Full", left + 42, y + 11, LEFT);
        };
        return new Card(name, SUPPLY_HEIGHT, face, () -> buy(index)).help(describe(goods));
    }

    private String describe(Ware.Goods goods) {
        Tuning.Life life = content.tuning().life();
        return switch (goods) {
            case ARMOUR ->
                "It takes " + Math.round(100 * Units.real(life.armourShare())) + " % of each hit, until it has taken "
                        + life.maxArmour() + " points.";
            case GRENADES -> "Your frags, smoke and flashbang are made up again.";
            case AMMUNITION, WEAPON -> "All the spare rounds for both of your guns.";
        };
    }

    private void price(Canvas canvas, int index, String unneeded, float x, float y, float align) {
        ShopTerms terms = terms(index);
        if (terms == ShopTerms.NOT_NEEDED) {
            canvas.text(unneeded, Fonts.CAPTION, x, y, align, UiColours.FRIEND);
        } else {
            Labels.fresh(text).append(numbers.shop().wares().get(index).price());
            canvas.text(text, Fonts.FIGURE, x, y, align, terms == ShopTerms.FOR_SALE ? UiColours.SUN : UiColours.FAINT);
        }
    }

    private int inkOf(int index) {
        return terms(index) == ShopTerms.TOO_DEAR ? UiColours.FAINT : UiColours.TEXT;
    }

    private void buy(int index) {
        ShopTerms terms = terms(index);
        if (terms == ShopTerms.FOR_SALE) {
            link.request(new Request.Buy(index));
        } else {
            link.cue(MenuCue.ERROR);
            link.tell(ChatLine.notice(terms.reason));
        }
    }

    private ShopTerms terms(int index) {
        return ShopTerms.of(setup, state, buyer(), index);
    }

    private PlayerRow buyer() {
        return state.player(Math.max(0, link.status().slot));
    }
}
