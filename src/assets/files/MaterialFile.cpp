#include "MaterialFile.h"

#include "MaterialData.h"

#include <tenon/assets/Material.h>
#include <tenon/reflect/ValueTraits.h>

namespace tenon::detail
{

const FieldFile MaterialFile{"Material", 1, MembersOf<MaterialFields>};

void MaterialFields::Reflect(TypeBuilder<MaterialFields>& type)
{
    type.Field("blend", &MaterialFields::blend);
    type.Field("alphaCutoff", &MaterialFields::alphaCutoff).Range(0, 1);
    type.Field("sortOrder", &MaterialFields::sortOrder)
        .Range(MaterialData::LowestSortOrder, MaterialData::HighestSortOrder);
    type.Field("unlit", &MaterialFields::unlit);
    type.Field("doubleSided", &MaterialFields::doubleSided);
    type.Field("baseColor", &MaterialFields::baseColor);
    type.Field("baseColorTexture", &MaterialFields::baseColorTexture);
    type.Field("metallic", &MaterialFields::metallic).Range(0, 1);
    type.Field("roughness", &MaterialFields::roughness).Range(0, 1);
    type.Field("metallicRoughnessTexture", &MaterialFields::metallicRoughnessTexture);
    type.Field("normalTexture", &MaterialFields::normalTexture);
    type.Field("normalStrength", &MaterialFields::normalStrength);
    type.Field("occlusionTexture", &MaterialFields::occlusionTexture);
    type.Field("emissiveColor", &MaterialFields::emissiveColor);
    type.Field("emissiveIntensity", &MaterialFields::emissiveIntensity).Range(0, 10000);
    type.Field("emissiveTexture", &MaterialFields::emissiveTexture);
    type.Field("heightTexture", &MaterialFields::heightTexture);
    type.Field("displacement", &MaterialFields::displacement);
    type.Field("tessellation", &MaterialFields::tessellation).Range(1, 64);
    type.Field("tiling", &MaterialFields::tiling);
    type.Field("offset", &MaterialFields::offset);
    type.Field("wrap", &MaterialFields::wrap);
    type.Field("filter", &MaterialFields::filter);
    type.Field("shader", &MaterialFields::shader);
    type.Field("parameter0", &MaterialFields::parameter0);
    type.Field("parameter1", &MaterialFields::parameter1);
    type.Field("parameter2", &MaterialFields::parameter2);
    type.Field("parameter3", &MaterialFields::parameter3);
}

} // namespace tenon::detail
