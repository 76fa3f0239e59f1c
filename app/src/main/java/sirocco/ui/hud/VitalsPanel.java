package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.content.BuffType;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.state.Buff;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The bottom left corner: health, armour, a shield, and the buffs that hold. */
final class VitalsPanel {
    private static final float BAR_WIDTH = 176;
    private static final int ARMOUR_PLATES = 4;

    /** In per cent of full health. */
    private static final int FAILING = 35;

    /** Per cent a second by which the pale trace of lost health shrinks. */
    private static final float TRACE_SPEED = 45;

    private final HudState situation;
    private float trace;

    VitalsPanel(HudState situation) {
        this.situation = situation;
    }

    void follow() {
        int health = situation
                .content
                .tuning()
                .life()
                .percent(situation.viewed().row.vitals.get(Vitals.HEALTH));
        trace = situation.snapshot.cut ? health : Math.max(health, trace - TRACE_SPEED * situation.snapshot.dt);
    }

    void draw(Canvas canvas) {
        PlayerRow player = situation.viewed().row;
        int health = player.vitals.get(Vitals.HEALTH);
        int percent = situation.content.tuning().life().percent(health);
        int colour = percent <= FAILING ? situation.alarm() : UiColours.TEXT;
        float bottom = situation.floor(canvas);
        float x = HudState.MARGIN;
        canvas.shape(0, bottom + 40, 2 * BAR_WIDTH + 110, 200, faded(UiColours.NIGHT, 0.4f))
                .round(100)
                .blur(120);
        canvas.icon(Icons.CROSS, x + 6, bottom - 31, 12, colour);
        canvas.text(situation.text().append(health), Fonts.LARGE, x + 19, bottom - 31, LEFT, colour);
        canvas.text(
                situation.name(player.slot),
                Fonts.SMALL,
                x + BAR_WIDTH,
                bottom - 28,
                RIGHT,
                UiColours.SOFT,
                BAR_WIDTH - 66);
        armour(canvas, x, bottom - 15, player.vitals.get(Vitals.ARMOUR));
        UiElements.bar(canvas, x, bottom - 8, BAR_WIDTH, 8, trace / 100, faded(situation.alarm(), 0.8f));
        canvas.box(x, bottom - 8, BAR_WIDTH * percent / 100, 8, colour);
        if (player.vitals.is(Vitals.SHIELD)) {
            canvas.box(x - 2, bottom - 10, BAR_WIDTH + 4, 12, UiColours.SUN).outline(1);
            canvas.text(
                    situation.text().append('+').append(player.vitals.get(Vitals.SHIELD)),
                    Fonts.NAME,
                    x + BAR_WIDTH + 9,
                    bottom - 4,
                    LEFT,
                    UiColours.SUN);
        }
        buffs(canvas, player, x, bottom - 66);
    }

    private void armour(Canvas canvas, float x, float y, int armour) {
        float plates = (float) ARMOUR_PLATES
                * armour
                / Math.max(1, situation.content.tuning().life().maxArmour());
        float pitch = (BAR_WIDTH + 3) / ARMOUR_PLATES;
        for (int i = 0; i < ARMOUR_PLATES; i++) {
            UiElements.bar(canvas, x + i * pitch, y, pitch - 3, 4, plates - i, UiColours.FRIEND);
        }
    }

    private void buffs(Canvas canvas, PlayerRow player, float left, float y) {
        float x = left;
        int tick = situation.state().tick();
        if (player.vitals.get(Vitals.PROTECTED_UNTIL) > tick) {
            float share = (float) (player.vitals.get(Vitals.PROTECTED_UNTIL) - tick)
                    / Math.max(1, situation.content.tuning().life().protectionTicks());
            x += chip(canvas, Icons.PLATE, "Protected", x, y, share, UiColours.FRIEND);
        }
        for (int i = 0; i < player.buffs.size(); i++) {
            Row<Buff> buff = player.buffs.get(i);
            if (buff.is(Buff.ID)) {
                BuffType type = situation.content.buff(buff.get(Buff.ID));
                StringBuilder name = situation.text().append(type.name());
                if (buff.get(Buff.STACKS) > 1) {
                    name.append(" ×").append(buff.get(Buff.STACKS));
                }
                float share = (float) (buff.get(Buff.ENDS_AT) - tick) / Math.max(1, type.ticks());
                x += chip(
                        canvas,
                        Icons.of(type.kind()),
                        name,
                        x,
                        y,
                        share,
                        type.kind().harmful() ? situation.alarm() : UiColours.SUN);
            }
        }
    }

    /** Returns the room that it took. */
    private static float chip(
            Canvas canvas, Stencil icon, CharSequence name, float x, float y, float left, int colour) {
        float width = canvas.measure(name, Fonts.CAPTION) + 37;
        canvas.box(x, y - 12, width, 24, UiColours.PANEL);
        canvas.box(x, y + 10, width * Math.min(1, left), 2, colour);
        canvas.icon(icon, x + 14, y - 1, 14, colour);
        canvas.text(name, Fonts.CAPTION, x + 28, y - 1, LEFT, UiColours.TEXT);
        return width + 4;
    }
}
