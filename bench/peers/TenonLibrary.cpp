#include "Peer.h"

#include <dlfcn.h>
#include <stdexcept>

namespace tenon::bench
{

TenonPeerMaker LoadTenonLibrary()
{
    void* library = dlopen(TENON_BENCH_SCRIPTS, RTLD_NOW | RTLD_LOCAL);
    void* entry = library != nullptr ? dlsym(library, "CreateTenonPeer") : nullptr;
    if (entry == nullptr)
        throw std::runtime_error(dlerror());
    return reinterpret_cast<TenonPeerMaker>(entry);
}

std::unique_ptr<Peer> MakeTenonPeer(const Scenario& scenario, const TenonSettings& settings)
{
    std::unique_ptr<Peer> peer;
    LoadTenonLibrary()(scenario, settings, peer);
    return peer;
}

} // namespace tenon::bench
