package sirocco.ui.menu;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sirocco.core.config.Config;
import sirocco.ui.input.SessionLink;
import sirocco.ui.settings.NumberRange;
import sirocco.ui.settings.Setting;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.Labels;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Slider;
import sirocco.ui.widget.TextEdit;
import sirocco.ui.widget.TextField;
import sirocco.ui.widget.Widget;

/** Makes the widgets that stand for settings. */
final class SettingWidgets {
    private final Settings settings;
    private final SessionLink link;

    SettingWidgets(Settings settings, SessionLink link) {
        this.settings = settings;
        this.link = link;
    }

    Widget toggle(String label, Setting<Boolean> setting) {
        return choice(label, setting, List.of(false, true), on -> on ? "On" : "Off");
    }

    <E extends Enum<E>> Widget choice(String label, Setting<E> setting) {
        return choice(
                label, setting, List.of(setting.fallback().getDeclaringClass().getEnumConstants()), Labels::phrase);
    }

    <T> Widget choice(String label, Setting<T> setting, List<T> values, Function<T, String> name) {
        return new Choice<>(label, values, name, () -> settings.get(setting), value -> settings.set(setting, value));
    }

    /** A choice among whole numbers. */
    Widget numbers(String label, Setting<Double> setting, IntFunction<String> name, int... values) {
        return choice(
                label,
                setting,
                IntStream.of(values).asDoubleStream().boxed().toList(),
                value -> name.apply(value.intValue()));
    }

    /** {@code pattern} formats the number. */
    Widget slider(String label, Setting<Double> setting, String pattern) {
        return slider(label, setting, value -> String.format(Locale.ROOT, pattern, value));
    }

    Widget slider(String label, Setting<Double> setting, DoubleFunction<String> spelling) {
        return new Slider(
                label,
                (NumberRange) setting.format(),
                spelling,
                () -> settings.get(setting),
                value -> settings.set(setting, value));
    }

    /** An empty field stands for the default. */
    TextField text(String label, Setting<String> setting, int most, String placeholder) {
        TextEdit edit = edit(most, false);
        edit.set(settings.get(setting));
        return new TextField(
                label, edit, placeholder, text -> settings.set(setting, text.isEmpty() ? setting.fallback() : text));
    }

    TextEdit edit(int most, boolean secret) {
        return new TextEdit(most, secret, link::paste);
    }

    Widget name() {
        return text("Your name", SettingCatalogue.NAME, Config.MAX_NAME_LENGTH, SettingCatalogue.NAME.fallback());
    }
}
