#include "FontFinder.h"

#include "Files.h"

#include <tenon/core/Error.h>

#include <fontconfig/fontconfig.h>

#include <map>
#include <mutex>
#include <span>

namespace tenon::detail
{
namespace
{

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
        if (!isNew || !_sorted)
            return entry->second;
        for (const FcPattern* font : std::span(_sorted->fonts, static_cast<std::size_t>(_sorted->nfont)))
        {
            if (!CanDraw(font, character))
                continue;
            if (const std::shared_ptr<Typeface>& typeface = Open(font); typeface && typeface->Has(character))
                return entry->second = typeface;
        }
        return nullptr;
    }

private:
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
        FcChar8* path = nullptr;
        if (!isNew || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
            return entry->second;
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        try
        {
            entry->second = std::make_shared<Typeface>(
                std::make_shared<std::string>(ReadFile(reinterpret_cast<const char*>(path))), index);
        }
        catch (const Error&)
        {
            entry->second = nullptr;
        }
        return entry->second;
    }

    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> _sorted{nullptr, FcFontSetDestroy};
    std::map<const FcPattern*, std::shared_ptr<Typeface>> _opened;
    std::map<char32_t, std::shared_ptr<Typeface>> _byCharacter;
};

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
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                              FcConfigDestroy);
    static SystemFonts regularFonts(config.get(), "sans-serif");
    static SystemFonts boldFonts(config.get(), "sans-serif:bold");
    return (bold ? boldFonts : regularFonts).Find(character);
}

} // namespace tenon::detail
