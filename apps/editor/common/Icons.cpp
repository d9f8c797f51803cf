#include "Icons.h"

#include "Project.h"
#include "files/AssetFiles.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace tenon::editor
{
namespace
{

/// On a grid of 16: a path that is stroked, and one that is also filled.
struct Drawing
{
    std::string_view name;
    const char* color;
    const char* lines;
    const char* solids = "";
};

constexpr const char* Grey = "#c5c9d3";
constexpr const char* Blue = "#86bdff";
constexpr const char* Green = "#8fd98a";
constexpr const char* Yellow = "#f5cf62";
constexpr const char* Orange = "#f5a066";
constexpr const char* Violet = "#c3a2ff";
constexpr const char* Teal = "#6fd6d0";

constexpr const char* Cube = "M8 1.8 13.5 4.8V11.2L8 14.2 2.5 11.2V4.8ZM2.5 4.8 8 7.8 13.5 4.8M8 7.8V14.2";
constexpr const char* Ring = "M2 8A6 6 0 1 0 14 8A6 6 0 1 0 2 8";
constexpr const char* Sheet = "M3.5 1.8H9.5L12.5 4.8V14.2H3.5ZM9.5 1.8V4.8H12.5";

constexpr auto Drawings = std::to_array<Drawing>({
    {"logo", "#4c9aff", "M9 2.5H14V13.5H9V10.5H11V5.5H9Z", "M2 2.5H6.2V7H8.5V9H6.2V13.5H2Z"},
    {"play", Grey, "", "M4.5 2.8 13 8 4.5 13.2Z"},
    {"stop", Grey, "", "M3.8 3.8H12.2V12.2H3.8Z"},
    {"pause", Grey, "", "M4 3.2H6V12.8H4ZM10 3.2H12V12.8H10Z"},
    {"step", Grey, "", "M3 3.4 9.5 8 3 12.6ZM12 3.4H13V12.6H12Z"},
    {"move", Grey,
     "M8 1.5V14.5M1.5 8H14.5M6 3.5 8 1.5 10 3.5M6 12.5 8 14.5 10 12.5M3.5 6 1.5 8 3.5 10M12.5 6 14.5 8 12.5 10"},
    {"rotate", Grey, "M13.3 9.5A5.5 5.5 0 1 1 12.6 5M13.2 1.8V5.3H9.7"},
    {"scale", Grey, "M9.5 2H14V6.5M14 2 8.5 7.5M2 6V2H6M14 10V14H10", "M2.5 9.5H6.5V13.5H2.5Z"},
    {"world", Grey, "M2 8A6 6 0 1 0 14 8A6 6 0 1 0 2 8H14M8 2C4.5 5 4.5 11 8 14C11.5 11 11.5 5 8 2"},
    {"snap", Grey, "M3 2.5H6V8.5A2 2 0 0 0 10 8.5V2.5H13V8.5A5 5 0 0 1 3 8.5ZM3 5.3H6M10 5.3H13"},
    {"grid", Grey, "M2 5.5H14M2 10.5H14M5.5 2V14M10.5 2V14"},
    {"search", "#8b909c", "M2.5 7A4.3 4.3 0 1 0 11.1 7A4.3 4.3 0 1 0 2.5 7M10 10.2 13.5 13.7"},
    {"plus", Grey, "M8 3V13M3 8H13"},
    {"minus", Grey, "M4 8H12"},
    {"close", Grey, "M4 4 12 12M12 4 4 12"},
    {"check", "#ffffff", "M4 8.3 6.8 11 12 5"},
    {"more", Grey, "", "M7.6 3H8.4V3.8H7.6ZM7.6 7.6H8.4V8.4H7.6ZM7.6 12.2H8.4V13H7.6Z"},
    {"right", "#9aa0ac", "M6.2 4.2 10 8 6.2 11.8"},
    {"down", "#9aa0ac", "M4.2 6.2 8 10 11.8 6.2"},
    {"trash", Grey, "M2.8 4.2H13.2M6 4.2V2.2H10V4.2M4.2 4.2 4.8 13.8H11.2L11.8 4.2"},
    {"shown", "#9aa0ac", "M1.5 8C4.5 2.8 11.5 2.8 14.5 8C11.5 13.2 4.5 13.2 1.5 8Z",
     "M6.7 8A1.3 1.3 0 1 0 9.3 8A1.3 1.3 0 1 0 6.7 8"},
    {"hidden", "#8b909c", "M1.5 8C4.5 2.8 11.5 2.8 14.5 8C11.5 13.2 4.5 13.2 1.5 8ZM3 13.5 13 2.5"},
    {"pick", "#9aa0ac", "M3 8A5 5 0 1 0 13 8A5 5 0 1 0 3 8", "M7 8A1 1 0 1 0 9 8A1 1 0 1 0 7 8"},
    {"info", Grey, "M2 8A6 6 0 1 0 14 8A6 6 0 1 0 2 8M8 7.5V11M8 5V5.1"},
    {"warning", "#f0b94d", "M8 2 14.5 13.5H1.5ZM8 6.5V9.5M8 11.5V11.6"},
    {"error", "#ff706b", "M2 8A6 6 0 1 0 14 8A6 6 0 1 0 2 8M5.8 5.8 10.2 10.2M10.2 5.8 5.8 10.2"},
    {"folder", "#9aa6bd", "", "M2 3.5H6L7.5 5.2H14V12.8H2Z"},
    {"file", "#9aa0ac", Sheet},
    {"settings", Grey, "M2 4.5H14M2 11.5H14", "M4 3H6V6H4ZM10 10H12V13H10Z"},
    {"object", "#9aa0ac", Cube},
    {"mesh", Teal, Cube},
    {"prefab", Blue, Cube, "M8 1.8 13.5 4.8 8 7.8 2.5 4.8Z"},
    {"scene", Grey, "M8 2 14 5.2 8 8.4 2 5.2ZM2 8.2 8 11.4 14 8.2M2 11 8 14.2 14 11"},
    {"script", Green, "M5 4.5 1.8 8 5 11.5M11 4.5 14.2 8 11 11.5M9.2 3 6.8 13"},
    {"shader", Violet, "M5 4.5 1.8 8 5 11.5M11 4.5 14.2 8 11 11.5M9.2 3 6.8 13"},
    {"material", Orange, Ring, "M12.2 3.8A6 6 0 0 1 3.8 12.2C8 12.5 12.5 8 12.2 3.8Z"},
    {"image", Violet, "M2 3H14V13H2ZM2 11 6 7.5 9 10.2 11 8.5 14 11M10.8 5.6V5.7"},
    {"sound", Yellow, "M10 5.8C11 7 11 9 10 10.2M12.2 3.8C14.5 6.2 14.5 9.8 12.2 12.2",
     "M2 6.3H4.3L7.5 3.5V12.5L4.3 9.7H2Z"},
    {"text", Violet, "M3 5V3H13V5M8 3V13.2M6 13.2H10"},
    {"button", Violet,
     "M3.5 4.5H12.5Q14.5 4.5 14.5 6.5V9.5Q14.5 11.5 12.5 11.5H3.5Q1.5 11.5 1.5 9.5V6.5Q1.5 4.5 3.5 4.5M5 8H11"},
    {"canvas", Violet, "M2 3H14V13H2ZM2 6H14M6 6V13"},
    {"transform", Grey, "M6 2V10H14M6 10 2 14M4.2 3.8 6 2 7.8 3.8M12.2 8.2 14 10 12.2 11.8"},
    {"camera", Blue, "M1.8 4.5H10.2V11.5H1.8ZM10.2 7 14.2 4.8V11.2L10.2 9"},
    {"light", Yellow,
     "M8 1.3V2.8M8 13.2V14.7M1.3 8H2.8M13.2 8H14.7M3.3 3.3 4.3 4.3M11.7 11.7 12.7 12.7M3.3 12.7 4.3 11.7M11.7 4.3 12.7 "
     "3.3",
     "M5.7 8A2.3 2.3 0 1 0 10.3 8A2.3 2.3 0 1 0 5.7 8"},
    {"collider", Green, "M2.5 6V2.5H6M10 2.5H13.5V6M13.5 10V13.5H10M6 13.5H2.5V10M5.8 5.8H10.2V10.2H5.8Z"},
    {"body", Green, "M4.5 6.5H11.5L13.5 13.8H2.5ZM6 4.3A2 2 0 1 0 10 4.3A2 2 0 1 0 6 4.3"},
    {"animator", Orange, "M1.8 2.5H7.5V6H1.8ZM8.5 10H14.2V13.5H8.5ZM4.6 6V11.8H8.5M7.5 4.2H11.4V10"},
    {"terrain", Green, "M1.3 13 6 4 9 9.5 11 6.8 14.7 13Z"},
    {"particles", Orange, "M12.5 2V5M11 3.5H14M12.5 11V13.5M11.2 12.2H13.8",
     "M6 3.8 7 7.2 10 8.2 7 9.2 6 12.6 5 9.2 2 8.2 5 7.2Z"},
    {"sky", Blue, "M4.5 12.5A3 3 0 0 1 4.2 6.6A4 4 0 0 1 11.8 7.2A2.7 2.7 0 0 1 11.8 12.5Z"},
});

constexpr auto TypeIcons = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"", "object"},           {"Transform", "transform"},
    {"MeshRenderer", "mesh"}, {"Camera", "camera"},
    {"Light", "light"},       {"Rigidbody", "body"},
    {"Animator", "animator"}, {"Terrain", "terrain"},
    {"Sky", "sky"},           {"Fog", "sky"},
    {"Billboard", "image"},   {"ParticleSystem", "particles"},
    {"AudioSource", "sound"}, {"AudioListener", "sound"},
    {"Canvas", "canvas"},     {"UIImage", "image"},
    {"Button", "button"},     {"Text", "text"},
    {"GameObject", "object"}, {"CharacterController", "collider"},
});

class SvgEngine : public QIconEngine
{
public:
    explicit SvgEngine(const Drawing& drawing) : _drawing(&drawing) {}

    QIconEngine* clone() const override { return new SvgEngine(*_drawing); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(size.width(), size.height());
        QImage& image = _images[{side, mode == QIcon::Disabled}];
        if (image.isNull() && side > 0)
        {
            image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            const QString svg =
                QString("<svg viewBox='0 0 16 16'><g stroke='%1' stroke-width='%4' stroke-linecap='round' "
                        "stroke-linejoin='round'><path fill='none' d='%2'/><path fill='%1' d='%3'/></g></svg>")
                    .arg(mode == QIcon::Disabled ? "#666b76" : _drawing->color, _drawing->lines, _drawing->solids,
                         side > 40 ? "0.8" : "1.3");
            QSvgRenderer(svg.toUtf8()).render(&painter);
        }
        return QPixmap::fromImage(image);
    }

private:
    const Drawing* _drawing;
    std::map<std::pair<int, bool>, QImage> _images;
};

} // namespace

QIcon IconOf(std::string_view name)
{
    static std::map<const Drawing*, QIcon> icons;
    const Drawing* drawing = std::ranges::find(Drawings, name, &Drawing::name);
    if (drawing == Drawings.end())
        return {};
    const auto found = icons.find(drawing);
    return found != icons.end() ? found->second : (icons[drawing] = QIcon(new SvgEngine(*drawing)));
}

QIcon IconOfType(std::string_view type)
{
    for (const auto& [known, icon] : TypeIcons)
        if (known == type)
            return IconOf(icon);
    return IconOf(type.ends_with("Collider") ? "collider" : "script");
}

QIcon IconOfFile(const std::filesystem::path& file)
{
    static constexpr std::array Names{"file",  "scene",   "prefab", "script", "mesh", "material",
                                      "image", "terrain", "shader", "sound",  "text"};
    return IconOf(file == ProjectFileName ? "settings" : Names[static_cast<std::size_t>(KindOf(file))]);
}

QIcon IconOf(LogLevel level)
{
    return IconOf(level == LogLevel::Error ? "error" : level == LogLevel::Warning ? "warning" : "info");
}

} // namespace tenon::editor
