#include "FontFinder.h"

#include "ExportLayout.h"
#include "Files.h"
#include "System.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <fontconfig/fontconfig.h>

#include <fstream>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>

namespace tenon::detail
{
namespace
{

namespace fs = std::filesystem;

struct FontFace
{
    fs::path file;
    int index = 0;

    /// Null if its file cannot be read.
    std::shared_ptr<Typeface> Open() const
    {
        try
        {
            return std::make_shared<Typeface>(std::make_shared<std::string>(ReadFile(file)), index);
        }
        catch (const Error&)
        {
            return nullptr;
        }
    }
};

/// In an exported game's folder of fonts: those of one weight, best first, a line of "INDEX FILE" for each.
const char* ListNameOf(bool bold)
{
    return bold ? "bold.txt" : "regular.txt";
}

/// None, unless this is an exported game.
class ExportedFonts
{
public:
    explicit ExportedFonts(bool bold)
    {
        const fs::path game = FindEngineFolder().parent_path();
        if (!export_layout::IsExport(game))
            return;
        std::ifstream list(game / export_layout::Fonts / ListNameOf(bold));
        int index = 0;
        for (std::string name; std::getline(list >> index >> std::ws, name);)
            _faces.emplace_back(FontFace{game / export_layout::Fonts / name, index}, std::nullopt);
    }

    std::shared_ptr<Typeface> Find(char32_t character)
    {
        for (auto& [face, typeface] : _faces)
        {
            if (!typeface)
                typeface = face.Open();
            if (*typeface && (*typeface)->Has(character))
                return *typeface;
        }
        return nullptr;
    }

private:
    /// Each is read when it is first asked.
    std::vector<std::pair<FontFace, std::optional<std::shared_ptr<Typeface>>>> _faces;
};

/// The system's fonts of one weight, best first. Each is read when a character first needs it.
class SystemFonts
{
public:
    SystemFonts(FcConfig* config, const char* description)
    {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
            FcNameParse(reinterpret_cast<const FcChar8*>(description)), FcPatternDestroy);
        if (config == nullptr || !wanted)
            return;
        FcConfigSubstitute(config, wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultMatch;
        _sorted.reset(FcFontSort(config, wanted.get(), FcFalse, nullptr, &result));
    }

    std::shared_ptr<Typeface> Find(char32_t character)
    {
        const auto [entry, isNew] = _byCharacter.try_emplace(character);
        if (!isNew)
            return entry->second;
        for (const FcPattern* font : GetSorted())
        {
            if (!CanDraw(font, character))
                continue;
            if (const std::shared_ptr<Typeface>& typeface = Open(font); typeface && typeface->Has(character))
                return entry->second = typeface;
        }
        return nullptr;
    }

    /// The faces that Find gives for these, best first.
    std::vector<FontFace> Choose(const std::set<char32_t>& characters)
    {
        std::set<std::shared_ptr<Typeface>> used;
        for (const char32_t character : characters)
            used.insert(Find(character));
        used.erase(nullptr);
        std::vector<FontFace> faces;
        for (const FcPattern* font : GetSorted())
            if (const auto opened = _opened.find(font); opened != _opened.end() && used.contains(opened->second))
                faces.push_back(FaceOf(font));
        return faces;
    }

private:
    std::span<FcPattern* const> GetSorted() const
    {
        return _sorted ? std::span(_sorted->fonts, static_cast<std::size_t>(_sorted->nfont)) : std::span<FcPattern*>();
    }

    static FontFace FaceOf(const FcPattern* font)
    {
        FontFace face;
        if (FcChar8* path = nullptr; FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch)
            face.file = reinterpret_cast<const char*>(path);
        FcPatternGetInteger(font, FC_INDEX, 0, &face.index);
        return face;
    }

    static bool CanDraw(const FcPattern* font, char32_t character)
    {
        FcBool hasOutlines = FcFalse;
        FcCharSet* characters = nullptr;
        return FcPatternGetBool(font, FC_OUTLINE, 0, &hasOutlines) == FcResultMatch && hasOutlines != FcFalse &&
               FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
               FcCharSetHasChar(characters, character) != FcFalse;
    }

    /// Null if its file cannot be read.
    const std::shared_ptr<Typeface>& Open(const FcPattern* font)
    {
        const auto [entry, isNew] = _opened.try_emplace(font);
        if (isNew)
            entry->second = FaceOf(font).Open();
        return entry->second;
    }

    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> _sorted{nullptr, FcFontSetDestroy};
    std::map<const FcPattern*, std::shared_ptr<Typeface>> _opened;
    std::map<char32_t, std::shared_ptr<Typeface>> _byCharacter;
};

std::mutex systemFontsMutex;

/// Under the mutex.
SystemFonts& GetSystemFonts(bool bold)
{
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                              FcConfigDestroy);
    static SystemFonts regularFonts(config.get(), "sans-serif");
    static SystemFonts boldFonts(config.get(), "sans-serif:bold");
    return bold ? boldFonts : regularFonts;
}

std::set<char32_t> ListCharacters(std::string_view text)
{
    std::set<char32_t> characters;
    while (!text.empty())
    {
        FcChar32 character = 0;
        const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(text.data()), &character,
                                        static_cast<int>(std::min<std::size_t>(text.size(), 4)));
        if (length > 0)
            characters.insert(character);
        text.remove_prefix(static_cast<std::size_t>(std::max(length, 1)));
    }
    return characters;
}

} // namespace

std::shared_ptr<Typeface> OpenTypeface(const std::shared_ptr<const std::string>& file)
{
    static std::mutex mutex;
    static std::map<const std::string*, std::weak_ptr<Typeface>> opened;
    const std::scoped_lock lock(mutex);
    std::erase_if(opened, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<Typeface> typeface = opened[file.get()].lock();
    if (!typeface)
        opened[file.get()] = typeface = std::make_shared<Typeface>(file, 0);
    return typeface;
}

std::shared_ptr<Typeface> FindSystemTypeface(char32_t character, bool bold)
{
    const std::scoped_lock lock(systemFontsMutex);
    static ExportedFonts regularFonts(false);
    static ExportedFonts boldFonts(true);
    const std::shared_ptr<Typeface> exported = (bold ? boldFonts : regularFonts).Find(character);
    return exported ? exported : GetSystemFonts(bold).Find(character);
}

std::vector<fs::path> CopySystemFonts(std::string_view text, const fs::path& folder)
{
    const std::scoped_lock lock(systemFontsMutex);
    const std::set<char32_t> characters = ListCharacters(text);
    create_directories(folder);
    std::vector<fs::path> copied;
    for (const bool bold : {false, true})
    {
        std::string list;
        for (const FontFace& face : GetSystemFonts(bold).Choose(characters))
        {
            list += fmt::format("{} {}\n", face.index, face.file.filename().string());
            if (!exists(folder / face.file.filename()))
                WriteFileAtomically(folder / face.file.filename(), ReadFile(copied.emplace_back(face.file)));
        }
        WriteFileAtomically(folder / ListNameOf(bold), list);
    }
    return copied;
}

} // namespace tenon::detail
