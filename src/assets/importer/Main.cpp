// The program that turns one model file into an ImportedModel. Assimp trusts what it reads, so it runs in a process of
// its own, where a damaged file can crash it or exhaust its memory and do the game no harm.

#include "Confinement.h"
#include "ModelImport.h"
#include "import/ImporterProtocol.h"

#include <cstdio>

int main(int count, char** arguments)
{
    if (count != 2)
    {
        static_cast<void>(std::fputs("Tenon runs this program itself, to import a model.\n", stderr));
        return 2;
    }
    const tenon::importer::Confinement confinement(arguments[1]);
    std::string refusal(tenon::ImportRefusalPrefix);
    try
    {
        confinement.Finish(ToBytes(tenon::importer::ImportModel(arguments[1])), true);
    }
    catch (const std::bad_alloc&)
    {
        refusal += "it does not fit in memory";
    }
    catch (const std::exception& cause)
    {
        refusal += cause.what();
    }
    confinement.Finish(refusal, false);
}
